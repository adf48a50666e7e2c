package org.ajimi.corpus.search;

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

  @Override
  public List<PhrasePart> phrase() {
    return SubstringGrams.phrase(choices);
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
