package org.ajimi.dictionary.formats;

import static org.ajimi.core.Language.say;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.text.CharacterClasses;
import org.ajimi.text.Morpheme;
import org.ajimi.text.MorphologicalAnalyser;

/**
 * Writes a user dictionary that both Lucene's and Atilika's kuromoji read: text, segments, readings
 * and part of speech. It has no costs. An entry wins wherever its characters occur, and two entries
 * beat one, so a name that would do more harm than good is left out.
 */
final class KuromojiEntries {
  /** No noun of kuromoji's own that matters here is longer. */
  private static final int LONGEST_PART = 16;

  private KuromojiEntries() {}

  static void write(DictionarySnapshot dictionary, FormattedDictionary out) {
    List<AnalyserWord> words = AnalyserWord.allOf(dictionary);
    Set<String> parts = partsOf(words);
    for (AnalyserWord word : words) {
      String name = word.name();
      if (name.contains(" ") || name.contains("#") || name.contains("\"")) {
        // Segments are parted by spaces, Atilika reads # as a comment, and Lucene misreads quotes.
        out.omit(name, say("kuromoji cannot hold a space, # or \"", "kuromoji は空白、#、\" を扱えません"));
      } else if (CharacterClasses.hasJapanese(name)
          && (isShort(word) || parts.contains(name))
          && isKnown(name)) {
        out.omit(
            name,
            say(
                "kuromoji gives it as one word already, and an entry would split longer words",
                "kuromoji は既に 1 語として扱い、登録すると長い語が分割されます"));
      } else if (isShort(word) || !CharacterClasses.hasJapanese(name)) {
        out.omit(
            name,
            say(
                "short or not Japanese, so an entry would split other words",
                "短いか日本語でないため、登録するとほかの語が分割されます"));
      } else {
        String text = AnalyserWord.csv(name);
        out.entry(String.join(",", text, text, word.reading().orElse(text), "名詞-一般"));
      }
    }
  }

  /** 出し is in 取り出した, and すいか in やすいから. */
  private static boolean isShort(AnalyserWord word) {
    boolean endsInKana = !CharacterClasses.isKanji(word.name().charAt(word.name().length() - 1));
    return word.length() == 1
        || word.length() == 2 && endsInKana
        || word.length() == 3 && word.isHiragana();
  }

  /** Whether kuromoji gives it as one noun without any entry. */
  private static boolean isKnown(String name) {
    List<Morpheme> morphemes = MorphologicalAnalyser.of(name);
    return morphemes.size() == 1 && morphemes.get(0).isNoun();
  }

  /** The names that are inside another. */
  private static Set<String> partsOf(List<AnalyserWord> words) {
    Set<String> names = words.stream().map(AnalyserWord::name).collect(Collectors.toSet());
    Set<String> parts = new HashSet<>();
    for (String name : names) {
      for (int start = 0; start < name.length(); start++) {
        int last = Math.min(name.length() - (start == 0 ? 1 : 0), start + LONGEST_PART);
        for (int end = start + 1; end <= last; end++) {
          Optional.of(name.substring(start, end)).filter(names::contains).ifPresent(parts::add);
        }
      }
    }
    return parts;
  }
}
