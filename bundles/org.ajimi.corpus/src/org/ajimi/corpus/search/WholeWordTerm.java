package org.ajimi.corpus.search;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ajimi.text.KanaNormaliser;

/**
 * Finds a name only where {@link WordBounds} sees its words: in either kind of kana, with any marks
 * between Latin words, and with the last of those in the plural too. A Japanese name does not count
 * as part of a longer word that means something else.
 */
final class WholeWordTerm implements SearchTerm {
  /** The spellings of the word that starts so far into the name. */
  private record Word(int offset, List<String> spellings) {}

  /** A longer word, which has the name so far into it. */
  private record Compound(int offset, SubstringTerm term) {
    boolean surrounds(String plain, int start) {
      return start >= offset && term.end(plain, start - offset, true) != WordBounds.NONE;
    }
  }

  private final String text;
  private final List<Compound> compounds = new ArrayList<>();
  private final List<Word> words = new ArrayList<>();

  WholeWordTerm(String text, List<String> otherWords) {
    this.text = text;
    if (!isLatin(text)) {
      words.add(new Word(0, List.of(KanaNormaliser.katakana(text))));
      addCompounds(otherWords);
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

  private void addCompounds(List<String> otherWords) {
    String name = KanaNormaliser.katakana(text);
    Set<String> seen = new HashSet<>(Set.of(name));
    for (String other : otherWords) {
      String folded = KanaNormaliser.katakana(other);
      int at = folded.indexOf(name);
      if (at >= 0 && wordsEnd(other, at, true) != WordBounds.NONE && seen.add(folded)) {
        compounds.add(new Compound(at, new SubstringTerm(other, Tolerance.MARKS_AND_KANA)));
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
  public List<Phrase> phrases() {
    List<PhrasePart> parts =
        words.stream()
            .map(
                word ->
                    new PhrasePart(
                        word.offset, word.spellings.stream().map(SubstringGrams::word).toList()))
            .toList();
    return List.of(
        new Phrase(parts, compounds.stream().map(it -> it.term.partsFrom(it.offset)).toList()));
  }

  @Override
  public int end(String plain, int start, boolean inName) {
    int end = wordsEnd(plain, start, inName);
    return end == WordBounds.NONE || compounds.stream().anyMatch(it -> it.surrounds(plain, start))
        ? WordBounds.NONE
        : end;
  }

  private int wordsEnd(String plain, int start, boolean inName) {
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
