package org.ajimi.corpus.search;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.lucene.util.BytesRef;

/** Finds its characters anywhere, even inside another word. */
final class SubstringTerm implements SearchTerm {
  private final String text;

  /** For each place, the characters that may stand there. */
  private final List<String> choices;

  SubstringTerm(String text, Tolerance tolerance) {
    this.text = text;
    choices = IntStream.range(0, text.length()).mapToObj(i -> tolerance.at(text, i)).toList();
  }

  @Override
  public String text() {
    return text;
  }

  /**
   * One with no accent added, and one for each letter that may be the first to have one. A single
   * phrase with every choice would have only common terms, and be slow.
   */
  @Override
  public List<Phrase> phrases() {
    List<Phrase> phrases = new ArrayList<>();
    List<String> narrowed = new ArrayList<>(choices);
    for (int at = 0; at < choices.size(); at++) {
      String letters = choices.get(at);
      if (letters.length() > 1 && WordBounds.isLatin(letters.charAt(0))) {
        narrowed.set(at, letters.substring(1));
        phrases.add(new Phrase(SubstringGrams.phrase(narrowed), List.of()));
        narrowed.set(at, letters.substring(0, 1));
      }
    }
    phrases.add(0, new Phrase(SubstringGrams.phrase(narrowed), List.of()));
    return phrases;
  }

  /** Its terms, placed from a point so far into it. */
  List<PhrasePart> partsFrom(int offset) {
    return SubstringGrams.phrase(choices).stream()
        .map(part -> new PhrasePart(part.offset() - offset, part.terms()))
        .toList();
  }

  /** How the terms of a single character begin. */
  List<BytesRef> prefixes() {
    return SubstringGrams.terms(choices);
  }

  @Override
  public int end(String plain, int start, boolean inName) {
    int end = start + choices.size();
    for (int at = start; at < end; at++) {
      if (at == plain.length() || choices.get(at - start).indexOf(plain.charAt(at)) < 0) {
        return WordBounds.NONE;
      }
    }
    return end;
  }

  @Override
  public boolean covers(String name) {
    // A name is searched for in both kinds of kana, and a short word that was typed is not.
    for (int start = 0; start + choices.size() <= name.length(); start++) {
      if (end(name, start, true) != WordBounds.NONE && isAsTolerant(name, start)) {
        return true;
      }
    }
    return false;
  }

  private boolean isAsTolerant(String name, int start) {
    return IntStream.range(0, choices.size())
        .allMatch(
            i -> choices.get(i).length() >= Tolerance.MARKS_AND_KANA.at(name, start + i).length());
  }
}
