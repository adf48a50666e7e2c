package org.ajimi.corpus.search;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.text.TextFolding;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.BytesTermAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.util.BytesRef;

/**
 * The terms that let an index find any substring. Every position holds its two characters, so one
 * character is a prefix and a longer word is a phrase. Pairs of Latin letters are too common to
 * narrow a search, so a position where four ASCII characters start holds those too. Where {@link
 * WordBounds} sees a word start, the position also holds that word.
 */
final class SubstringGrams extends TokenStream {
  private static final char END = '\n';
  private static final int PAIR = 2;
  private static final int QUAD = 4;

  private final BytesTermAttribute term = addAttribute(BytesTermAttribute.class);
  private final PositionIncrementAttribute step = addAttribute(PositionIncrementAttribute.class);
  private final BytesRef bytes = newBytes();
  private final StringBuilder text = new StringBuilder();
  private int namesEnd;
  private int position;
  private boolean quadIsNext;

  /** That of the last word given at this position; {@link WordBounds#NONE} after the last. */
  private int wordEnd;

  /** Starts on new text. No word is found across two of its parts. */
  SubstringGrams of(List<String> names, List<String> sentences) {
    text.setLength(0);
    names.forEach(part -> text.append(plain(part)).append(END));
    namesEnd = text.length();
    sentences.forEach(part -> text.append(plain(part)).append(END));
    position = -1;
    quadIsNext = false;
    wordEnd = WordBounds.NONE;
    return this;
  }

  @Override
  public boolean incrementToken() {
    step.setPositionIncrement(0);
    if (quadIsNext) {
      quadIsNext = false;
      term.setBytesRef(encode(text, position, QUAD, bytes));
      return true;
    }
    if (wordEnd != WordBounds.NONE) {
      wordEnd = WordBounds.nextEnd(text, position, wordEnd, position < namesEnd);
    }
    if (wordEnd != WordBounds.NONE) {
      term.setBytesRef(encodeWord(text, position, wordEnd, bytes));
      return true;
    }
    if (position + 1 + PAIR > text.length()) {
      return false;
    }
    position++;
    step.setPositionIncrement(1);
    term.setBytesRef(encode(text, position, PAIR, bytes));
    quadIsNext = startsQuad(text, position);
    wordEnd = position;
    return true;
  }

  /**
   * The terms that cover a word of two characters or more.
   *
   * @param choices for each place of the word, the {@link #plain} characters that may stand there
   */
  static List<PhrasePart> phrase(List<String> choices) {
    // A place with a choice is spelt with a character that no quad has.
    String word =
        choices.stream().map(c -> c.length() == 1 ? c : "〓").collect(Collectors.joining());
    List<PhrasePart> phrase = new ArrayList<>();
    int covered = 0;
    while (covered < word.length()) {
      int lastQuad = word.length() - QUAD;
      boolean quadEnds = covered > lastQuad && lastQuad >= 0 && startsQuad(word, lastQuad);
      int start = quadEnds ? lastQuad : Math.min(covered, word.length() - PAIR);
      covered = start + (startsQuad(word, start) ? QUAD : PAIR);
      phrase.add(new PhrasePart(start, terms(choices.subList(start, covered))));
    }
    return phrase;
  }

  /** The term of a word that {@link WordBounds} finds. */
  static BytesRef word(String word) {
    return encodeWord(word, 0, word.length(), newBytes());
  }

  /** NFKC, lower case, and one space for each run of white space. */
  static String plain(String text) {
    String normal = TextFolding.normalize(text);
    var plain = new StringBuilder(normal.length());
    boolean spaced = false;
    for (int i = 0; i < normal.length(); i++) {
      char c = normal.charAt(i);
      boolean space = c <= ' ' || c == '\u0085' || c == '\u2028' || c == '\u2029';
      if (!(space && spaced)) {
        plain.append(space ? ' ' : c);
      }
      spaced = space;
    }
    return plain.toString();
  }

  private static boolean startsQuad(CharSequence text, int start) {
    return start + QUAD <= text.length()
        && (text.charAt(start)
                | text.charAt(start + 1)
                | text.charAt(start + 2)
                | text.charAt(start + 3))
            < 0x80;
  }

  static List<BytesRef> terms(List<String> choices) {
    Stream<String> grams = Stream.of("");
    for (String choice : choices) {
      grams = grams.flatMap(gram -> choice.chars().mapToObj(c -> gram + (char) c));
    }
    return grams.map(gram -> encode(gram, 0, gram.length(), newBytes())).toList();
  }

  private static BytesRef newBytes() {
    return new BytesRef(2 + 2 * WordBounds.MAX_LETTERS);
  }

  /** U+0001 (which plain text lacks), then two bytes a character, with kana as katakana. */
  private static BytesRef encodeWord(CharSequence text, int start, int end, BytesRef into) {
    into.bytes[0] = 0;
    into.bytes[1] = 1;
    into.length = 2;
    for (int i = start; i < end; i++) {
      char c = text.charAt(i);
      c += c >= 'ぁ' && c <= 'ゖ' ? 'ァ' - 'ぁ' : 0;
      into.bytes[into.length++] = (byte) (c >> 8);
      into.bytes[into.length++] = (byte) c;
    }
    return into;
  }

  /** Two bytes a character; or, for a quad, U+0000 (which plain text lacks) and one byte each. */
  private static BytesRef encode(CharSequence text, int start, int length, BytesRef into) {
    int size = 0;
    if (length == QUAD) {
      into.bytes[size++] = 0;
      into.bytes[size++] = 0;
    }
    for (int i = start; i < start + length; i++) {
      if (length != QUAD) {
        into.bytes[size++] = (byte) (text.charAt(i) >> 8);
      }
      into.bytes[size++] = (byte) text.charAt(i);
    }
    into.length = size;
    return into;
  }
}
