package org.ajimi.corpus.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ajimi.corpus.search.SearchGlossary.Synonyms;
import org.ajimi.text.CharacterClasses;
import org.ajimi.text.KanaNormaliser;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;

/** One way in which a word of a query may occur. It finds the same in the index and in a text. */
sealed interface SearchTerm permits SubstringTerm, WholeWordTerm {
  /** As {@link SubstringGrams#plain} spells it. */
  String text();

  /**
   * The index must have one of them. One character anywhere is the prefix of a term, not a phrase.
   */
  List<Phrase> phrases();

  /** Where a match that starts here in plain text ends, or {@link WordBounds#NONE}. */
  int end(String plain, int start, boolean inName);

  /** Whether this finds every recipe that a search for the other name would add. */
  boolean covers(String name);

  /**
   * The word is found anywhere as it was typed. Its other spellings and its synonyms are found
   * anywhere too, unless they are likely to be part of an unrelated word. So is the word without
   * its accents, since rosé is not to find rosemary.
   */
  static List<SearchTerm> allOf(String word, Synonyms synonyms) {
    List<String> otherWords =
        Stream.concat(synonyms.otherFoods().stream(), Homophones.WORDS.stream()).toList();
    List<SearchTerm> terms = new ArrayList<>();
    if (isShortKana(word)) {
      terms.add(new SubstringTerm(word, Tolerance.MARKS));
      String katakana = KanaNormaliser.katakana(word);
      if (word.length() == WordBounds.MAX_KANA && !katakana.equals(word)) {
        terms.add(new SubstringTerm(katakana, Tolerance.MARKS));
      }
      ofSynonym(word, otherWords).ifPresent(terms::add);
    } else {
      terms.add(new SubstringTerm(word, Tolerance.MARKS_AND_KANA));
    }
    Set<String> seen = new HashSet<>(Set.of(KanaNormaliser.katakana(word)));
    Stream.concat(Stream.of(Tolerance.withoutAccents(word)), synonyms.names().stream())
        .map(SubstringGrams::plain)
        .filter(name -> seen.add(KanaNormaliser.katakana(name)))
        .sorted(Comparator.comparingInt(String::length))
        .forEachOrdered(
            name -> {
              if (terms.stream().noneMatch(term -> term.covers(name))) {
                ofSynonym(name, otherWords).ifPresent(terms::add);
              }
            });
    return terms;
  }

  /** Matches the documents whose field has any of them. */
  static Query anyOf(String field, List<SearchTerm> terms) {
    var any = new BooleanQuery.Builder();
    List<Phrase> phrases = new ArrayList<>();
    for (SearchTerm term : terms) {
      if (term instanceof SubstringTerm substring && term.text().length() == 1) {
        substring
            .prefixes()
            .forEach(first -> any.add(new PrefixQuery(new Term(field, first)), Occur.SHOULD));
      } else {
        phrases.addAll(term.phrases());
      }
    }
    return any.add(new AnyPhraseQuery(field, phrases), Occur.SHOULD).build();
  }

  /** One kana alone is never told from the text around it. */
  private static Optional<SearchTerm> ofSynonym(String name, List<String> otherWords) {
    if (isShortKana(name)) {
      return name.length() == 1
          ? Optional.empty()
          : Optional.of(new WholeWordTerm(name, otherWords));
    }
    boolean oneKanji =
        CharacterClasses.isKanji(name.charAt(0))
            && (name.length() == 1
                || name.length() == 2 && CharacterClasses.isHiragana(name.charAt(1)));
    boolean whole = oneKanji || WholeWordTerm.isLatin(name);
    return Optional.of(
        whole
            ? new WholeWordTerm(name, otherWords)
            : new SubstringTerm(name, Tolerance.MARKS_AND_KANA));
  }

  private static boolean isShortKana(String word) {
    return word.length() <= WordBounds.MAX_KANA && word.chars().allMatch(WordBounds::isKana);
  }
}
