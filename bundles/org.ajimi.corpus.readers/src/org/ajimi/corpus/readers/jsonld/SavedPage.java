package org.ajimi.corpus.readers.jsonld;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.ajimi.core.Io;
import org.ajimi.core.Problem;
import org.ajimi.tables.Utf8Input;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** The recipes in a saved page's JSON-LD scripts. */
public final class SavedPage {
  private static final int FIRST_LOOK = 1 << 17;

  /**
   * A label of an encoding that is not told from the bytes, as a table's is. Other labels are not
   * believed: Shift_JIS means Windows Japanese, and a page saved as UTF-8 may keep its old one.
   */
  private static final Pattern FOREIGN =
      Pattern.compile(
          "(?i)<meta[^>]{0,200}charset=[\"']?(gb|big5|euc-|koi8|windows-125[^2]|iso-8859-(?!1\\b))");

  private SavedPage() {}

  /** Throws why the page has nothing to import, without parsing it. */
  public static void requireRecipe(Path file) {
    if (LenientJsonLd.mentionsRecipe(text(file, FIRST_LOOK))) {
      return;
    }
    String text = text(file, LenientJsonLd.MAX_BYTES);
    if (!LenientJsonLd.mentionsRecipe(text)) {
      throw text.contains("schema.org/Recipe") && text.contains("itemprop")
          ? Problem.of(
                  "the page has its recipe as microdata, and Ajimi reads only JSON-LD.",
                  "このページのレシピは microdata です。読み込めるのは JSON-LD だけです。")
              .in(file)
          : none(file);
    }
  }

  private static String text(Path file, int most) {
    try (var input = Utf8Input.open(file)) {
      byte[] bytes = input.readNBytes(most);
      if (bytes.length == LenientJsonLd.MAX_BYTES) {
        throw Problem.of(
                "the page has more than %d MB.",
                "ページが %d MB を超えています。", LenientJsonLd.MAX_BYTES >> 20)
            .in(file);
      }
      return new String(bytes, UTF_8);
    } catch (IOException e) {
      throw Problem.with(file, e);
    }
  }

  /** Each recipe once. A page that gives none is a Problem. */
  public static List<RecipeNode> recipes(Path file) {
    var graph = new JsonLdGraph();
    Optional<Problem> fault = Optional.empty();
    for (String script : scripts(file)) {
      try {
        graph.add(1, LenientJsonLd.parse(script));
      } catch (Problem e) {
        fault = LenientJsonLd.mentionsRecipe(script) ? Optional.of(e.in(file)) : fault;
      }
    }
    List<RecipeNode> found = graph.recipes();
    if (fault.isEmpty() && found.size() == 1) {
      return found;
    }
    // Beside other recipes, those that have only a name are links to other pages.
    Set<String> names = new HashSet<>();
    List<RecipeNode> whole =
        found.stream().filter(RecipeNode::isFull).filter(one -> names.add(one.name())).toList();
    if (whole.isEmpty()) {
      throw fault.orElseGet(() -> none(file));
    }
    return whole;
  }

  private static List<String> scripts(Path file) {
    String text = text(file, LenientJsonLd.MAX_BYTES);
    boolean decoded = isUtf8(file) || !FOREIGN.matcher(text).find();
    return scripts(decoded ? Jsoup.parse(text) : Io.call(file, () -> Jsoup.parse(file)));
  }

  private static boolean isUtf8(Path file) {
    try (var input = Utf8Input.open(file)) {
      return !input.isRecoded();
    }
  }

  private static List<String> scripts(Document page) {
    List<String> scripts = new ArrayList<>();
    for (Element script : page.getElementsByTag("script")) {
      if (script.attr("type").toLowerCase(Locale.ROOT).contains("ld+json")) {
        scripts.add(script.data().replaceAll("^\\s*+(<!--|<!\\[CDATA\\[)", ""));
      }
    }
    return scripts;
  }

  private static Problem none(Path file) {
    return Problem.of(
            "the page has no schema.org Recipe in JSON-LD. Save the page of one recipe, as HTML.",
            "このページには JSON-LD の schema.org Recipe がありません。個々のレシピのページを HTML で保存してください。")
        .in(file);
  }
}
