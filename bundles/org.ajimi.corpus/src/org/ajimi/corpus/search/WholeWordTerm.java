package org.ajimi.corpus.search;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ajimi.text.KanaNormaliser;

/**
 * Finds a name only where {@link WordBounds} sees its words: in either kind of kana, with any marks
 * between Latin words, and with the last of those in the plural too.
 */
final class WholeWordTerm implements SearchTerm {
  /** The spellings of the word that starts so far into the name. */
  private record Word(int offset, List<String> spellings) {}

  private final String text;
  private final List<Word> words = new ArrayList<>();

  WholeWordTerm(String text) {
    this.text = text;
    if (!isLatin(text)) {
      words.add(new Word(0, List.of(KanaNormaliser.katakana(text))));
      return;
    }
    for (int start = 0; start < text.length(); start++) {
      int end = WordBounds.nextEnd(text, start, start, true);
      if (end != WordBounds.NONE) {
        String word = text.substring(start, end);
        words.add(new Word(start, end == text.length() ? withPlurals(word) : List.of(word)));
      }
    }
  }

  /**
   * Whether the name is Latin words that the index has, and nothing else but marks between them.
   */
  static boolean isLatin(String name) {
    return WordBounds.isLatin(name.charAt(0))
        && name.codePoints().allMatch(c -> WordBounds.isLatin(c) || " -'’&.,/".indexOf(c) >= 0)
        && Stream.of(name.split(" ")).allMatch(word -> word.length() <= WordBounds.MAX_LETTERS);
  }

  private static List<String> withPlurals(String word) {
    String stem = word.substring(0, word.length() - 1);
    return switch (word.charAt(stem.length())) {
      case 'y' -> List.of(word, word + "s", stem + "ies");
      case 'f' -> List.of(word, word + "s", stem + "ves");
      case 'h', 'i', 'o', 's', 'x' -> List.of(word, word + "s", word + "es");
      default -> List.of(word, word + "s");
    };
  }

  @Override
  public String text() {
    return text;
  }

  @Override
  public List<PhrasePart> phrase() {
    return words.stream()
        .map(
            word ->
                new PhrasePart(
                    word.offset, word.spellings.stream().map(SubstringGrams::word).toList()))
        .toList();
  }

  @Override
  public int end(String plain, int start, boolean inName) {
    int end = WordBounds.NONE;
    for (Word word : words) {
      int from = start + word.offset;
      end = from < plain.length() ? from : WordBounds.NONE;
      while (end == from
          || end != WordBounds.NONE
              && !word.spellings.contains(KanaNormaliser.katakana(plain.substring(from, end)))) {
        end = WordBounds.nextEnd(plain, from, end, inName);
      }
      if (end == WordBounds.NONE) {
        break;
      }
    }
    return end;
  }

  @Override
  public boolean covers(String name) {
    return WordBounds.isLatin(text.charAt(0))
        && name.contains(text)
        && (" " + name + " ").contains(" " + text + " ");
  }
}
