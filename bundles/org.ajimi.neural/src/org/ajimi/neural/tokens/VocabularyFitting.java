package org.ajimi.neural.tokens;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.NamedCount;
import org.ajimi.tables.Json;

/** Chooses the pieces of a vocabulary for a corpus. */
final class VocabularyFitting {
  private static final String KEYBOARD = between('!', '~');

  /** ASCII, Latin-1, dashes and quotes. */
  private static final String LATIN = KEYBOARD + between('¡', 'ÿ') + between('‐', '…');

  /** Kana, Japanese punctuation, full-width ASCII, and the symbols that decorate titles. */
  private static final String KANA =
      between('、', 'ヿ') + between('！', '～') + "☆★♪♫♡♥◎○●◇◆□■△▲▽▼※→←↑↓℃";

  private static final Predicate<String> HAS_KANA = Pattern.compile("[ぁ-ヺ]").asPredicate();

  /** A number such as 1/2, 350.5 or 9x13, a word such as don't, or any other character alone. */
  private static final String ENGLISH_WORD =
      "\\d+(?:[./,xX]\\d+)*|[\\p{L}\\p{M}]+(?:['’]\\p{L}+)*|\\S";

  private VocabularyFitting() {}

  /**
   * The base's pieces in their order, then those that it lacks for a character of the texts.
   *
   * @param base runs the definition
   */
  static List<String> fitted(
      TokenizerDefinition definition, TokenizerPipeline base, List<String> texts, boolean trim) {
    SubwordVocabulary vocabulary = definition.vocabulary();
    List<String> spaced = texts.stream().map(definition.segmenter()::spaced).toList();
    try (TokenizerPipeline words = definition.wordPipeline()) {
      Set<String> wanted = spellings(vocabulary, words, spaced);
      Set<String> lacking = new LinkedHashSet<>(wanted);
      vocabulary.pieces().forEach(lacking::remove);
      List<String> all = Stream.concat(vocabulary.pieces().stream(), lacking.stream()).toList();
      if (!trim) {
        return all;
      }
      String spare = isJapanese(texts) ? LATIN + KANA + commonKanji() : LATIN;
      wanted.addAll(spellings(vocabulary, words, List.of(String.join(" ", spare.split("")))));
      wanted.addAll(definition.added().keySet());
      // WordPiece loses a whole word to one character. With that added, it needs pieces too.
      try (TokenizerPipeline extended =
          vocabulary instanceof WordPieces ? definition.with(all).pipeline() : null) {
        for (String text : spaced) {
          Arrays.stream((extended == null ? base : extended).ids(text))
              .forEach(id -> wanted.add(all.get(id)));
        }
      }
      return all.stream().filter(vocabulary.withParts(wanted)::contains).toList();
    }
  }

  /** The texts' frequent words, commonest first, then ASCII and every character of the texts. */
  static TokenizerDefinition learnt(List<String> texts, int minCount) {
    TokenizerDefinition blank = blank(isJapanese(texts));
    Map<String, Integer> counts = new HashMap<>();
    try (TokenizerPipeline words = blank.wordPipeline()) {
      for (String text : texts) {
        words
            .tokens(blank.segmenter().spaced(text))
            .forEach(word -> counts.merge(word, 1, Integer::sum));
      }
    }
    Set<String> pieces = new LinkedHashSet<>(blank.vocabulary().pieces());
    NamedCount.ranked(counts).stream()
        .filter(word -> word.count() >= minCount)
        .forEach(word -> pieces.add(word.name()));
    Stream.concat(Stream.of(KEYBOARD), counts.keySet().stream())
        .flatMapToInt(String::codePoints)
        .distinct()
        .sorted()
        .forEach(c -> pieces.addAll(blank.vocabulary().spelling(Character.toString(c), true)));
    return blank.with(List.copyOf(pieces));
  }

  private static TokenizerDefinition blank(boolean japanese) {
    ObjectNode json =
        WordPieces.json(List.of("[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"), "WhitespaceSplit");
    if (!japanese) {
      json.putObject("pre_tokenizer")
          .put("type", "Split")
          .put("behavior", "Removed")
          .put("invert", true)
          .putObject("pattern")
          .put("Regex", ENGLISH_WORD);
    }
    return TokenizerDefinition.of(
        japanese ? WordSegmenter.IPADIC : WordSegmenter.NONE, json, Json.object());
  }

  /** Whether more than one text in twenty has kana. */
  private static boolean isJapanese(List<String> texts) {
    return texts.stream().filter(HAS_KANA).count() * 20 > texts.size();
  }

  /** The pieces for each character that the texts have once normalised. */
  private static Set<String> spellings(
      SubwordVocabulary vocabulary, TokenizerPipeline words, List<String> texts) {
    var characters = new BitSet();
    for (String text : texts) {
      words.tokens(text).forEach(word -> word.codePoints().forEach(characters::set));
    }
    Set<String> pieces = new LinkedHashSet<>();
    for (int codePoint : characters.stream().toArray()) {
      String character = Character.toString(codePoint);
      boolean joins = words.tokens(character + character).size() == 1;
      pieces.addAll(vocabulary.spelling(character, joins));
    }
    return pieces;
  }

  /** The 2,965 kanji of JIS X 0208's first level, which starts at its row 16. */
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
