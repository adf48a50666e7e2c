package org.ajimi.neural.tokens;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.neural.files.JsonFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TokenizerTest {
  private static final String BERT =
      "[PAD] [UNK] [CLS] [SEP] [MASK] 簡 単 肉 鯛 じ ##ゃ ##が ##ゃが ポテト ##サラダ サ ! [ ] sep easy pie ##s potato";
  private static final String JAPANESE =
      "[PAD] [UNK] [CLS] [SEP] [MASK] 簡単 肉 じゃが 肉じゃが ! 200 g BRUNO 2 0 で ~";
  private static final String MECAB =
      "{\"word_tokenizer_type\": \"mecab\", \"mecab_kwargs\": {\"mecab_dic\": \"%s\"}}";

  enum Base {
    WORD_PIECE,
    UNIDIC,
    IPADIC,
    UNIGRAM,
    BYTE_PAIRS
  }

  @TempDir Path folder;

  @Test
  void wordPieceTakesTheLongestPieceAndNeverTruncates() throws IOException {
    try (Tokenizer bert = open(Base.WORD_PIECE)) {
      assertArrayEquals(new int[] {7, 9, 12, 16, 21, 22, 1}, bert.encode("肉じゃが! Pies ポテト☆"));
      assertEquals(
          List.of(2, 3, 0, 1), List.of(bert.start(), bert.end(), bert.pad(), bert.unknown()));
      assertEquals("ゃが", bert.piece(12));
      assertTrue(bert.beginsWord(9) && !bert.beginsWord(12));
      assertEquals(3000, bert.encode("肉".repeat(3000)).length);
    }
  }

  /** The ids are those of the sentencepiece library, which trained this model in rinna's layout. */
  @Test
  void readsASentencePieceModel() throws IOException {
    try (Tokenizer rinna = open(Base.UNIGRAM)) {
      assertArrayEquals(new int[] {21, 27, 7, 19, 32}, rinna.encode("簡単！　肉じゃが～"));
      assertArrayEquals(
          new int[] {7, 12, 8, 13, 31, 11, 9, 10, 8, 10, 9, 0}, rinna.encode(" EASY  potato☆♪ "));
      assertEquals(
          List.of(4, 5, 3, 0), List.of(rinna.start(), rinna.end(), rinna.pad(), rinna.unknown()));
      assertEquals("簡単！ 肉じゃが～", rinna.decode(new int[] {4, 21, 27, 7, 19, 32, 5}));
      assertEquals(0, rinna.encode(" ").length);
    }
  }

  @Test
  void numbersPiecesAsXlmRobertaDoes() throws IOException {
    open(Base.UNIGRAM).close();
    Files.move(folder.resolve("spiece.model"), folder.resolve("sentencepiece.bpe.model"));
    try (Tokenizer xlm = Tokenizer.of(folder)) {
      assertArrayEquals(new int[] {22, 28, 3}, xlm.encode("簡単!☆"));
      assertEquals("<mask>", xlm.piece(40));
    }
  }

  @Test
  void unidicKeepsRunsOfLettersAndOfDigits() throws IOException {
    try (Tokenizer tohoku = open(Base.UNIDIC)) {
      assertEquals(List.of("BRUNO", "で", "肉", "200", "g", "!"), pieces(tohoku, "BRUNOで肉２００g！"));
      assertEquals("肉 (*^^*) 肉 ♪ ♪", WordSegmenter.UNIDIC.spaced("肉(*^^*)肉♪♪"));
    }
  }

  @Test
  void bytePairsMergeInOrder() throws IOException {
    try (Tokenizer roberta = open(Base.BYTE_PAIRS)) {
      assertEquals(List.of("pie", "pie", "s"), pieces(roberta, "pie pies"));
      assertEquals("pie 🍳 é", roberta.decode(roberta.encode("pie 🍳\ud800 é")));
    }
  }

  @ParameterizedTest
  @EnumSource
  void specialTokensInTextStayText(Base base) throws IOException {
    String text = "[SEP]</s>[PAD] <unk>";
    try (Tokenizer plain = open(base);
        Tokenizer fitted = plain.fit(List.of(text), false).tokenizer()) {
      assertTrue(Arrays.stream(fitted.encode(text)).noneMatch(fitted::isSpecial));
      assertEquals(
          "[sep]</s>[pad]<unk>", String.join("", pieces(fitted, text)).toLowerCase(Locale.ROOT));
    }
  }

  @ParameterizedTest
  @EnumSource
  void fittingKeepsPiecesAndSymbolsThroughSaving(Base base) throws IOException {
    List<String> parts =
        List.of("簡単", "肉", "じゃが", "ポテト", "サラダ", "!", " ", "pie", "potato", "☆", "♪", "🍳", "𩸽");
    try (Tokenizer plain = open(base)) {
      for (int seed = 0; seed < 6; seed++) {
        var random = new Random(seed);
        List<String> texts =
            Stream.generate(
                    () ->
                        random
                            .ints(3, 0, parts.size())
                            .mapToObj(parts::get)
                            .collect(Collectors.joining()))
                .limit(6)
                .toList();
        Tokenizer.Fitted fitted = plain.fit(texts, seed % 2 == 0);
        Path saved = folder.resolve("saved" + seed);
        try (Tokenizer fresh = fitted.tokenizer();
            Tokenizer loaded = reloaded(fresh, saved)) {
          assertEquals(plain.end(), fitted.baseRows()[loaded.end()]);
          for (String text : texts) {
            int[] ids = loaded.encode(text);
            String where = "seed " + seed + ": " + text;
            assertArrayEquals(fresh.encode(text), ids, where);
            assertEquals(squeezed(text), squeezed(loaded.decode(ids)), where);
            if (Arrays.stream(plain.encode(text)).noneMatch(plain::isSpecial)) {
              assertArrayEquals(
                  plain.encode(text),
                  Arrays.stream(ids).map(id -> fitted.baseRows()[id]).toArray(),
                  where);
            }
          }
        }
      }
    }
  }

  @Test
  void trimmingKeepsCommonKanjiOnlyForJapanese() throws IOException {
    try (Tokenizer bert = open(Base.WORD_PIECE);
        Tokenizer english = bert.fit(List.of("pie"), true).tokenizer()) {
      assertEquals(List.of("pie", "[UNK]", "[UNK]"), pieces(english, "pie 鯛 potato"));
      Tokenizer.Fitted fitted = bert.fit(List.of("ポテト☆"), true);
      try (Tokenizer japanese = fitted.tokenizer()) {
        int[] rows =
            Arrays.stream(japanese.encode("鯛 ポテト☆ ☆")).map(id -> fitted.baseRows()[id]).toArray();
        assertArrayEquals(new int[] {8, 13, -1, -1}, rows);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Mom's best (don't tell!) sugar-free pie",
        "Bake 1 1/2 hours at 350.5 F; serves 1,000.",
        "Cut in 2, 3 or 4: \"easy\" mac & cheese, 100% at 10:30",
        "Rock 'n' roll hors d'oeuvres, the kids' way",
        "'Grandma's' 1970's stew ('Fricot') in a 9x13 pan",
        "簡単♪豚こま☆肉じゃが～！(2人分)",
        "Kiri de簡単♡1 1/2カップ200g",
        "ふわふわ(^^)🍳"
      })
  void wordPiecesAreWrittenAsPeopleWrite(String text) throws IOException {
    try (Tokenizer bert = open(Base.WORD_PIECE)) {
      bert.save(folder);
    }
    Files.writeString(folder.resolve("tokenizer_config.json"), "{\"do_lower_case\": false}");
    try (Tokenizer cased = Tokenizer.of(folder);
        Tokenizer fitted = cased.fit(List.of(text), true).tokenizer();
        Tokenizer words = Tokenizer.ofWords(List.of(text), 1)) {
      assertEquals(text, fitted.decode(fitted.encode(text)));
      assertEquals(text, words.decode(words.encode(text)));
    }
  }

  @Test
  void learntWordsFallBackOnCharacters() {
    try (Tokenizer fresh =
            Tokenizer.ofWords(List.of("Add 1/2 egg.", "Add 1/2 egg, don't", "don't stir"), 2);
        Tokenizer english = reloaded(fresh, folder);
        Tokenizer japanese = Tokenizer.ofWords(List.of("簡単な煮物", "簡単サラダ"), 2)) {
      assertEquals(
          List.of("don't", "Add", "1/2", "egg", "s", ".", "s", "t", "i", "r"),
          pieces(english, "don't Add 1/2 eggs. stir"));
      assertEquals("3/4 oz, 2.5", english.decode(english.encode("3/4 oz, 2.5")));
      assertEquals(List.of("簡単", "煮", "物", "[UNK]"), pieces(japanese, "簡単煮物☆"));
    }
  }

  @Test
  void refusesWhatItCannotCutAsTheBaseDoes() throws IOException {
    assertRefused("no tokenizer.json");
    Files.writeString(folder.resolve("vocab.txt"), "a\nb\n");
    assertRefused("[CLS]");
    Files.writeString(folder.resolve("tokenizer.json"), "{\"model\": {\"type\": \"WordLevel\"}}");
    assertRefused("not WordPiece");
    Files.writeString(
        folder.resolve("tokenizer_config.json"), "{\"word_tokenizer_type\": \"jumanpp\"}");
    assertRefused("jumanpp");
  }

  @Test
  void aCutSentencePieceModelIsRefused() throws IOException {
    open(Base.UNIGRAM).close();
    byte[] whole = Files.readAllBytes(folder.resolve("spiece.model"));
    for (int length = 0; length < whole.length; length += 7) {
      Files.write(folder.resolve("spiece.model"), Arrays.copyOf(whole, length));
      assertRefused("cut short");
    }
  }

  private void assertRefused(String cause) {
    String message = assertThrows(Problem.class, () -> Tokenizer.of(folder)).getMessage();
    assertTrue(message.startsWith(folder.toString()) && message.contains(cause), message);
  }

  private Tokenizer open(Base base) throws IOException {
    Path settings = folder.resolve("tokenizer_config.json");
    switch (base) {
      case WORD_PIECE -> {
        Files.writeString(folder.resolve("vocab.txt"), "\uFEFF" + BERT.replace(" ", "\r\n"));
        Files.writeString(settings, "{\"strip_accents\": false}");
      }
      case UNIDIC, IPADIC -> {
        Files.writeString(folder.resolve("vocab.txt"), JAPANESE.replace(' ', '\n'));
        Files.writeString(
            settings, MECAB.formatted(base == Base.UNIDIC ? "unidic_lite" : "ipadic"));
      }
      case UNIGRAM -> {
        Files.copy(
            Path.of("src_test/org/ajimi/neural/tokens/spiece.model"),
            folder.resolve("spiece.model"));
        Files.writeString(
            settings,
            "{\"do_lower_case\": true, \"bos_token\": \"<s>\", \"cls_token\": {\"content\": \"[CLS]\"}}");
      }
      default -> {
        Stream<String> bytes =
            IntStream.rangeClosed('!', 0x143)
                .filter(c -> c < 0x7f || c > 0xa0 && c != 0xad)
                .mapToObj(Character::toString);
        List<String> pieces =
            Stream.concat(Stream.of("<s> <pad> </s> <unk> ie pi pie Ġpie".split(" ")), bytes)
                .toList();
        JsonFile.write(folder.resolve("vocab.json"), SubwordVocabulary.ids(pieces));
        Files.writeString(folder.resolve("merges.txt"), "#version: 0.2\ni e\np i\np ie\nĠ pie\n");
      }
    }
    return Tokenizer.of(folder);
  }

  private static Tokenizer reloaded(Tokenizer tokenizer, Path folder) {
    tokenizer.save(folder);
    return Tokenizer.of(folder);
  }

  private static String squeezed(String text) {
    return text.replace(" ", "").replace('！', '!');
  }

  private static List<String> pieces(Tokenizer tokenizer, String text) {
    return Arrays.stream(tokenizer.encode(text)).mapToObj(tokenizer::piece).toList();
  }
}
