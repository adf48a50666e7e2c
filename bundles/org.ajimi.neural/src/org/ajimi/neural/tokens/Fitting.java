package org.ajimi.neural.tokens;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses the pieces of a vocabulary fitted to a corpus. */
final class Fitting {
  /** Enough for English that the corpus did not show: ASCII, Latin-1, dashes and quotes. */
  private static final String LATIN = between('!', '~') + between('¡', 'ÿ') + between('‐', '…');

  /** Kana, Japanese punctuation, full-width ASCII, and the symbols that decorate titles. */
  private static final String KANA =
      between('、', 'ヿ') + between('！', '～') + "☆★♪♫♡♥◎○●◇◆□■△▲▽▼※→←↑↓℃";

  private static final Pattern HAS_KANA = Pattern.compile("[ぁ-ヺ]");

  private Fitting() {}

  /** The base's pieces in their order, then those that it lacks for a character of the texts. */
  static List<String> pieces(Definition definition, List<String> texts, boolean trim) {
    Vocabulary vocabulary = definition.vocabulary();
    List<String> spaced = texts.stream().map(definition.segmenter()::spaced).toList();
    try (Pipeline words = definition.wordPipeline()) {
      Set<String> seen = spellings(definition, words, characters(words, spaced));
      Set<String> lacking = new LinkedHashSet<>(seen);
      vocabulary.pieces().forEach(lacking::remove);
      List<String> all = Stream.concat(vocabulary.pieces().stream(), lacking.stream()).toList();
      if (!trim) {
        return all;
      }
      seen.addAll(spellings(definition, words, characters(words, List.of(spare(texts)))));
      seen.addAll(definition.added().keySet());
      // A word that was unknown is now cut into pieces of the base, which must stay too.
      try (Pipeline extended = definition.with(all).pipeline()) {
        for (String text : spaced) {
          Arrays.stream(extended.ids(text)).forEach(id -> seen.add(all.get(id)));
        }
      }
      return all.stream().filter(vocabulary.withParts(seen)::contains).toList();
    }
  }

  /** Characters that later input may well have. */
  static String spare(List<String> texts) {
    long japanese = texts.stream().filter(HAS_KANA.asPredicate()).count();
    String characters = japanese * 100 > texts.size() ? LATIN + KANA + commonKanji() : LATIN;
    return String.join(" ", characters.split(""));
  }

  private static BitSet characters(Pipeline words, List<String> texts) {
    var characters = new BitSet();
    for (String text : texts) {
      words.tokens(text).forEach(word -> word.codePoints().forEach(characters::set));
    }
    return characters;
  }

  private static Set<String> spellings(Definition definition, Pipeline words, BitSet characters) {
    Set<String> pieces = new LinkedHashSet<>();
    for (int codePoint : characters.stream().toArray()) {
      String character = Character.toString(codePoint);
      boolean joins = words.tokens(character + character).size() == 1;
      pieces.addAll(definition.vocabulary().spelling(character, joins));
    }
    return pieces;
  }

  /** The 2,965 kanji of JIS X 0208's first level, which are its rows 16 to 47. */
  private static String commonKanji() {
    var bytes = new ByteArrayOutputStream();
    for (int i = 0; i < 2965; i++) {
      bytes.write(0xa0 + 16 + i / 94);
      bytes.write(0xa1 + i % 94);
    }
    return bytes.toString(Charset.forName("EUC-JP"));
  }

  private static String between(char first, char last) {
    return IntStream.rangeClosed(first, last)
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }
}
