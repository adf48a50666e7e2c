package org.ajimi.dictionary.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ajimi.core.Problem;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.project.Project;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.core.KeywordAnalyzer;
import org.apache.lucene.analysis.ja.JapaneseTokenizer;
import org.apache.lucene.analysis.ja.dict.UserDictionary;
import org.apache.lucene.analysis.synonym.SolrSynonymParser;
import org.apache.lucene.analysis.synonym.SynonymGraphFilter;
import org.apache.lucene.analysis.synonym.SynonymMap;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** releng/check-exports loads the formats in the tools that the build does not have. */
class DictionaryFormatTest {
  private static final List<String> AWKWARD =
      List.of("塩,胡椒", "\"特製\"だれ", "#朝定食", "甘=>辛だれ", "末尾だれ\\", "青 じそ", "🍙むすび", "🍙");

  private static final DictionarySnapshot DISHES =
      new DictionarySnapshot(
          List.of(
              DictionaryLine.name("他人丼", ""),
              DictionaryLine.name("Ｂ\"他,人\\丼", "他人丼"),
              DictionaryLine.reading("他人丼", "たにんどん"),
              DictionaryLine.broader("他人丼", "丼もの")));

  private static FormattedDictionary format(DictionaryFormat format, List<String> names) {
    return format.format(
        new DictionarySnapshot(
            names.stream().map(name -> DictionaryLine.name(name, "代表名")).toList()),
        DictionaryKind.DISHES);
  }

  private static List<String> lines(DictionaryFormat format) {
    return format.format(DISHES, DictionaryKind.DISHES).text().lines().toList();
  }

  private static List<String> omitted(FormattedDictionary formatted) {
    return formatted.omissions().stream().map(FormattedDictionary.Omission::name).toList();
  }

  private static List<String> tokens(TokenStream stream) throws IOException {
    List<String> tokens = new ArrayList<>();
    try (stream) {
      stream.reset();
      while (stream.incrementToken()) {
        tokens.add(stream.getAttribute(CharTermAttribute.class).toString());
      }
    }
    return tokens;
  }

  private static List<String> kuromoji(FormattedDictionary formatted, String text)
      throws IOException {
    var tokenizer =
        new JapaneseTokenizer(
            UserDictionary.open(new StringReader(formatted.text())),
            false,
            JapaneseTokenizer.Mode.NORMAL);
    tokenizer.setReader(new StringReader(text));
    return tokens(tokenizer);
  }

  private static Set<String> solr(FormattedDictionary formatted, String name)
      throws IOException, ParseException {
    var whole = new KeywordAnalyzer();
    var parser = new SolrSynonymParser(true, true, whole);
    parser.parse(new StringReader(formatted.text()));
    SynonymMap map = parser.build();
    return Set.copyOf(tokens(new SynonymGraphFilter(whole.tokenStream("", name), map, false)));
  }

  @Test
  void kuromojiKeepsEachNameWholeOrItIsReported() throws IOException {
    FormattedDictionary formatted = format(DictionaryFormat.KUROMOJI, AWKWARD);

    assertEquals(Set.of("\"特製\"だれ", "#朝定食", "青 じそ", "🍙"), Set.copyOf(omitted(formatted)));
    for (String name : AWKWARD) {
      if (!omitted(formatted).contains(name)) {
        assertEquals(List.of(name, "を", "作る"), kuromoji(formatted, name + "を作る"));
      }
    }
  }

  @Test
  void kuromojiSplitsNeitherOrdinaryWordsNorLongerNames() throws IOException {
    FormattedDictionary formatted =
        format(DictionaryFormat.KUROMOJI, List.of("水", "いか", "ham", "トマト", "ソース", "トマトソース"));

    for (String word : List.of("水曜日", "いかが", "graham", "トマトソース")) {
      assertEquals(List.of(word), kuromoji(formatted, word));
    }
    assertTrue(formatted.describeOmissions().contains("ham"));
  }

  @Test
  void solrReadsEveryNameBack() throws IOException, ParseException {
    FormattedDictionary formatted = format(DictionaryFormat.SOLR, AWKWARD);
    Set<String> group = new HashSet<>(AWKWARD);
    group.remove("🍙");
    group.add("代表名");

    assertEquals(List.of("🍙"), omitted(formatted));
    for (String name : group) {
      assertEquals(group, solr(formatted, name));
    }
  }

  @Test
  void solrLeadsFromABroaderTermAndNeverToIt() throws IOException, ParseException {
    FormattedDictionary formatted = DictionaryFormat.SOLR.format(DISHES, DictionaryKind.DISHES);

    assertEquals(Set.of("丼もの", "他人丼", "Ｂ\"他,人\\丼"), solr(formatted, "丼もの"));
    assertEquals(Set.of("他人丼", "Ｂ\"他,人\\丼"), solr(formatted, "他人丼"));
  }

  @Test
  void mecabAndSudachiCarryTheCanonicalFormAndTheReading() {
    assertEquals(
        List.of(
            "他人丼,1285,1285,1500,名詞,一般,*,*,*,*,他人丼,タニンドン,タニンドン,丼もの",
            "\"Ｂ\"\"他,人\\丼\",1285,1285,0,名詞,一般,*,*,*,*,他人丼,*,*,丼もの"),
        lines(DictionaryFormat.MECAB));
    assertEquals(
        List.of(
            "他人丼,5146,5146,1500,他人丼,名詞,普通名詞,一般,*,*,*,タニンドン,他人丼,*,*,*,*,*",
            "\"b\"\"他,人\\u005c丼\",5146,5146,0,\"Ｂ\"\"他,人\\u005c丼\",名詞,普通名詞,一般,*,*,*,,他人丼,*,*,*,*,*"),
        lines(DictionaryFormat.SUDACHI));
  }

  @Test
  void skosEscapesLabelsAndMakesAConceptOfABroaderTerm() {
    List<String> lines = lines(DictionaryFormat.SKOS);
    String broader = "<urn:ajimi:dishes:%E4%B8%BC%E3%82%82%E3%81%AE>";

    assertTrue(lines.contains("  skos:altLabel \"Ｂ\\\"他,人\\\\丼\"@ja ;"));
    assertTrue(lines.contains("  skos:broader " + broader + " ."));
    assertTrue(lines.contains(broader + " a skos:Concept ;"));
  }

  @ParameterizedTest
  @EnumSource(DictionaryFormat.class)
  void noFormatReplacesAProjectsDictionary(DictionaryFormat format, @TempDir Path folder)
      throws IOException {
    try (Project project = Project.openOrCreate(folder)) {
      Path stored = new DictionaryFile(project, DictionaryKind.DISHES).path();
      Files.createDirectories(stored.getParent());
      Path file = folder.resolve(format.fileName(DictionaryKind.DISHES));

      assertThrows(Problem.class, () -> format.write(DISHES, DictionaryKind.DISHES, stored));
      assertEquals(
          format.write(DISHES, DictionaryKind.DISHES, file).text(), Files.readString(file));
    }
  }
}
