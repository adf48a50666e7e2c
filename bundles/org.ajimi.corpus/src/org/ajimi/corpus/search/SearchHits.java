package org.ajimi.corpus.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.Ingredient;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.RecipeField;
import org.ajimi.text.diff.MarkedText;
import org.ajimi.text.diff.MarkedText.Span;

/** Finds where a query's words and their synonyms stand in a recipe. Any thread may call. */
public final class SearchHits {
  public static final SearchHits NONE = new SearchHits(RecipeQuery.of(""));

  /** How many characters an excerpt has on either side of its hit. */
  private static final int CONTEXT = 8;

  /** A character with the marks that normalising may join to it. */
  private static final Pattern CHARACTER = Pattern.compile("(?s).[\\p{M}ﾞﾟ\\u1160-\\u11FF]*");

  /**
   * A text of a recipe that has hits.
   *
   * @param index which ingredient or step it is, from 0
   */
  public record Passage(RecipeField field, int index, MarkedText marked) {
    /** The first hit, with a little of the text around it. */
    public MarkedText excerpt() {
      String text = marked.text();
      Span hit = marked.changes().get(0);
      int from =
          text.offsetByCodePoints(
              hit.start(), -Math.min(CONTEXT, text.codePointCount(0, hit.start())));
      int to =
          text.offsetByCodePoints(
              hit.end(), Math.min(CONTEXT, text.codePointCount(hit.end(), text.length())));
      String rest = text.substring(hit.start(), to) + (to < text.length() ? "…" : "");
      return new MarkedText(rest, List.of(new Span(0, hit.end() - hit.start())))
          .after((from > 0 ? "…" : "") + text.substring(from, hit.start()));
    }
  }

  private final List<SearchTerm> terms;

  public SearchHits(RecipeQuery query) {
    terms = query.words().stream().flatMap(word -> query.terms(word).stream()).toList();
  }

  /** Those of the title, the ingredients, the summary and the steps, in that order. */
  public Stream<Passage> in(Recipe recipe) {
    return Stream.of(
            RecipeField.TITLE, RecipeField.INGREDIENTS, RecipeField.SUMMARY, RecipeField.STEPS)
        .flatMap(
            field -> {
              List<String> texts = texts(recipe, field);
              return IntStream.range(0, texts.size())
                  .mapToObj(i -> new Passage(field, i, mark(field, texts.get(i))));
            })
        .filter(passage -> !passage.marked.changes().isEmpty());
  }

  private static List<String> texts(Recipe recipe, RecipeField field) {
    return switch (field) {
      case TITLE -> List.of(recipe.title());
      case SUMMARY -> List.of(recipe.summary());
      case INGREDIENTS -> recipe.ingredients().stream().map(Ingredient::name).toList();
      default -> recipe.steps();
    };
  }

  /** One text of a field, with its hits in order. Those that touch are joined. */
  public MarkedText mark(RecipeField field, String text) {
    if (terms.isEmpty()) {
      return MarkedText.plain(text);
    }
    String plain = SubstringGrams.plain(text);
    boolean inName = field == RecipeField.TITLE || field == RecipeField.INGREDIENTS;
    var hit = new BitSet();
    for (SearchTerm term : terms) {
      for (int start = 0; start < plain.length(); start++) {
        hit.set(start, Math.max(start, term.end(plain, start, inName)));
      }
    }
    BitSet written = hit.isEmpty() ? hit : asWritten(text, hit);
    List<Span> spans = new ArrayList<>();
    for (int at = written.nextSetBit(0);
        at >= 0;
        at = written.nextSetBit(written.nextClearBit(at))) {
      spans.add(new Span(at, written.nextClearBit(at)));
    }
    return new MarkedText(text, spans);
  }

  /** Turns places in the plain text into places in the text, where ｶﾞ is longer and ㌘ shorter. */
  private static BitSet asWritten(String text, BitSet plainPlaces) {
    var places = new BitSet();
    int end = 0;
    boolean spaced = false;
    for (Matcher character = CHARACTER.matcher(text); character.find(); ) {
      String plain = SubstringGrams.plain(character.group());
      int start = spaced && plain.startsWith(" ") ? end - 1 : end;
      end = start + plain.length();
      spaced = plain.endsWith(" ");
      places.set(character.start(), character.end(), !plainPlaces.get(start, end).isEmpty());
    }
    return places;
  }
}
