package org.ajimi.corpus.readers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SchemaOrgReaderTest extends ImportFixture {
  static final String GRAPH =
      """
      {'@context':'https://schema.org','@graph':[{'@id':'#p','name':'Aki'},{'@id':'#i','url':'https://example.com/a.jpg'},
       {'@type':'Review','itemReviewed':{'@type':'Recipe','name':'Mac &amp;amp; Cheese'}},
       {'@type':['Recipe','NewsArticle'],'name':'Mac &amp; Cheese','description':'<p>Rich</p>
       <p>and quick','author':[{'@id':'#p'}],'image':{'@id':'#i'},'datePublished':'May 1, 2025','recipeYield':4,
        'aggregateRating':{'ratingCount':'1,234'},'recipeCategory':'Dinner','recipeInstructions':'Boil.',
        'recipeIngredient':['&#189; cup milk',{'@type':'PropertyValue','value':2,'name':'eggs'},]}]}"""
          .replace('\'', '"');

  private JsonNode only(String text) {
    var sink = new CollectingSink(folder);
    Path file = file("a.json", text.replace('\'', '"'));
    new SchemaOrgReader().read(new SchemaOrgReader().recognise(file), sink);
    assertEquals(1, sink.recipes.size(), sink.problems.toString());
    return sink.recipes.get(0);
  }

  @Test
  void referencesAreFollowedAndWhatNoFieldHoldsIsKept() {
    assertEquals(
        json(
            """
            {'title':'Mac & Cheese','summary':'Rich\\nand quick','steps':['Boil.'],'author':'Aki','category':'Dinner',
             'ingredients':[{'name':'½ cup milk'},{'name':'eggs','amount':'2'}],'image':'https://example.com/a.jpg',
             'posted':'2025-05-01','reports':1234,'schema:author':[{'@id':'#p'}],'schema:image':{'@id':'#i'},
             'recipeYield':4,'aggregateRating':{'ratingCount':'1,234'}}"""),
        only(GRAPH));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s",
        "[{'@type':'WebSite'},%s]",
        "{'@graph':{'7':%s}}",
        "{'mainEntity':%s}",
        "{'@graph':[{'itemReviewed':%s}]}",
        "{'itemListElement':[{'item':%s}]}"
      })
  void theRecipeIsFoundAnywhere(String wrapper) {
    String recipe =
        "{'@type':'recipe','name':'A','ingredients':'egg','datePublished':'soon','image':'../../a.jpg'}";
    assertEquals(
        json(
            "{'title':'A','ingredients':[{'name':'egg'}],'steps':[],'datePublished':'soon','schema:image':'../../a.jpg'}"),
        only(wrapper.formatted(recipe)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'Cut.\\n\\nFry < 5 min.'",
        "'<ol><li>Cut.</li><li><b>Fry</b> &lt; 5 min.</li></ol>'",
        "'Cut.<br>Fry < 5 min.'",
        "['Cut.','','Fry < 5 min.']",
        "[['Cut.'],['Fry < 5 min.']]",
        "[{'@type':'HowToStep','name':'Cut.','text':'Cut.'},{'@type':'HowToStep','name':'Fry < 5 min.'}]",
        "[{'itemListElement':{'@type':'HowToDirection','text':'Cut.'}},{'text':'Fry < 5 min.'}]",
        "[{'@type':'HowToSection','name':'Empty'},{'@type':'HowToSection','name':'First','itemListElement':[{'text':'Cut.'}]},{'text':'Fry < 5 min.'}]",
        "{'@type':'HowToSection','name':'First','itemListElement':[{'@type':'HowtoStep','text':'Cut.'},'Fry < 5 min.']}"
      })
  void everyShapeOfInstructionsGivesTheSteps(String instructions) {
    JsonNode recipe =
        only("{'@type':'Recipe','name':'A','recipeInstructions':" + instructions + "}");
    assertEquals(json("['Cut.','Fry < 5 min.']"), recipe.path("steps"));
    assertEquals(instructions.contains("First"), recipe.has("recipeInstructions"));
  }

  private static String page(String label, String title) {
    return """
        <meta charset="%s"><script type="application/ld+json">{broken</script>
        <script type='application/ld+json'>/*<![CDATA[*/{"@type":"Recipe","name":"%s"}/*]]>*/</script>"""
        .formatted(label, title);
  }

  @ParameterizedTest
  @CsvSource({
    "Shift_JIS, windows-31j, ①肉じゃが～",
    "Shift_JIS, UTF-8, ①肉じゃが～",
    "UTF-8, UTF-16, 肉じゃが",
    "EUC-JP, EUC-JP, 肉じゃが",
    "gb2312, GBK, 红烧肉",
    "iso-8859-1, windows-1252, Mom’s crème"
  })
  void aPageIsReadInItsEncoding(String label, String charset, String title) throws IOException {
    assertCounts(1, 0, 0, take(file("a.html", page(label, title).getBytes(charset))));
    assertEquals(title, corpus.get(0).get(0).recipe().title());
  }

  @Test
  void aFolderOfPagesNamesThoseWithNoRecipe() {
    file("site/a.html", page("UTF-8", "A"));
    file("site/b.htm", page("UTF-8", "B\"C"));
    file("site/index.html", "<p>Hello");
    file(
        "site/lines.jsonl",
        "{\"@type\":\"Recipe\",\"name\":\"D\"}\n{\"@type\":\"Recipe\",\"name\":\"E\"}\n");
    var result = take(folder);
    assertCounts(3, 0, 1, result);
    assertSays(result.problems(), "b.htm: the JSON-LD is not valid JSON");
    assertSays(plan(folder).passedOver(), "index.html: the page has no schema.org Recipe");
  }

  @Test
  void deepNestingIsRefused() {
    var result = take(file("a.jsonld", "{\"a\":".repeat(100_000)));
    assertSays(result.problems(), "nested more than 60");
  }

  @Test
  void aTextTooLongToReadBackIsRefused() {
    String recipe =
        "{\"@type\":\"Recipe\",\"name\":\"A\",\"x\":\"" + "a".repeat(17_000_000) + "\"}";
    assertCounts(0, 0, 1, take(file("a.jsonld", recipe)));
  }

  @Test
  void anExportIsNotTakenForJsonLd() {
    String row = "{\"title\":\"A\",\"@type\":\"Recipe\",\"recipeInstructions\":[],\"steps\":[]}\n";
    assertEquals(List.of(), plan(file("export.jsonl", row)).recognised());
    assertFalse(plan(file("a.json", GRAPH)).recognised().isEmpty());
  }
}
