package org.ajimi.evaluation.metrics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextMetricsTest {
  private static final double FOUR_PLACES = 5e-5;

  private static List<TextPair> pair(String output, String reference, TokenKind tokens) {
    return TextPair.of(List.of(output), List.of(reference), tokens, Progress.NONE);
  }

  @Test
  void japaneseIsNotStripped() {
    String title = "簡単もやし卵中華あんかけ";
    for (TokenKind tokens : List.of(TokenKind.WORDS, TokenKind.CHARS)) {
      List<TextPair> it = pair(title, title, tokens);
      assertArrayEquals(
          new double[] {1, 1, 1, 1, 1},
          new double[] {
            new Rouge.One().score(it),
            new Rouge.Two().score(it),
            new Rouge.Longest().score(it),
            new Bleu.Four().score(it),
            new Chrf().score(it)
          },
          1e-12);
    }
  }

  @Test
  void sharedAsciiIsNotTheWholeText() {
    assertTrue(new Rouge.One().score(pair("HBでふわふわバターロール", "HBで簡単ピザ", TokenKind.WORDS)) < 0.6);
  }

  @Test
  void splitBySpaces() {
    List<TextPair> it = pair("これ は テスト 候補 の 応答", "これ は テスト の 正解", TokenKind.SPACES);
    assertEquals(0.6667, new Rouge.One().precision(it), FOUR_PLACES);
    assertEquals(0.8, new Rouge.One().recall(it), FOUR_PLACES);
    assertEquals(0.7273, new Rouge.One().score(it), FOUR_PLACES);
    assertEquals(0.4444, new Rouge.Two().score(it), FOUR_PLACES);
    assertEquals(0.7273, new Rouge.Longest().score(it), FOUR_PLACES);
  }

  @Test
  void charactersAsSacreBleuScoresThem() {
    List<TextPair> it = pair("簡単もやしあんかけ", "簡単もやし卵中華あんかけ", TokenKind.CHARS);
    assertEquals(0.5357, new Bleu.Four().score(it), FOUR_PLACES);
    assertEquals(0.4146, new Chrf().score(it), FOUR_PLACES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"担々麺☆ヴィシソワーズ♪", "水", "火", "分", "大さじ1½", "𩸽のＨＢ焼き"})
  void everyLetterIsKeptAsWritten(String text) {
    for (TokenKind tokens : TokenKind.values()) {
      assertEquals(text, String.join("", tokens.of(text)));
      assertEquals(1, new Rouge.One().score(pair(text, text, tokens)));
    }
  }

  @Test
  void anAmountIsNotItsNormalForm() {
    assertTrue(new Rouge.One().score(pair("大さじ1½", "大さじ11⁄2", TokenKind.CHARS)) < 1);
  }

  /** The values are those of rouge-score 0.1.2 and sacreBLEU 2.6.0. */
  @Test
  void emptyAndShortLinesAndOrdersWithNoMatch() {
    List<TextPair> it =
        TextPair.of(
            List.of("鶏 の の 照り焼き 丼", "", "卵\u3000焼き", "簡単 ピザ", "x"),
            List.of("鶏 の 甘辛 照り焼き", "肉じゃが", "卵", "", "簡単 トマト と 卵 の 炒め 物"),
            TokenKind.SPACES,
            Progress.NONE);
    assertArrayEquals(
        new double[] {
          0.22, 0.0666666667, 0.2666666667, 0.2963272883, 0.1912784421, 0.1430139926, 0.1288329942
        },
        new double[] {
          new Rouge.One().precision(it),
          new Rouge.Two().recall(it),
          new Rouge.Longest().score(it),
          new Bleu.One().score(it),
          new Bleu.Two().score(it),
          new Bleu.Four().score(it),
          new Chrf().score(it)
        },
        1e-9);
  }

  @Test
  void filesOfUnequalLengthAreRefused(@TempDir Path folder) throws IOException {
    Path outputs = Files.writeString(folder.resolve("outputs.txt"), "一\n\n三\n");
    Path references = Files.writeString(folder.resolve("references.txt"), "一\r\n二");
    Problem problem =
        assertThrows(
            Problem.class,
            () ->
                LineScores.read(
                    outputs, references, TokenKind.CHARS, Services.NONE, Progress.NONE));
    assertTrue(problem.getMessage().contains("has 3 lines and " + references + " has 2"));
  }

  @Test
  void overlapIsThatOfListsOfGrams() {
    var overlap = new TokenOverlap();
    for (int seed = 0; seed < 500; seed++) {
      var random = new Random(seed);
      int letters = 1 + random.nextInt(6);
      int[] output = random.ints(random.nextInt(40), 0, letters).toArray();
      int[] reference = random.ints(random.nextInt(40), 0, letters).toArray();
      int[] expected = new int[6];
      Arrays.setAll(
          expected,
          i -> {
            List<String> left = grams(reference, i + 1);
            return (int) grams(output, i + 1).stream().filter(left::remove).count();
          });
      assertArrayEquals(expected, overlap.grams(output, reference, 6), "seed " + seed);
    }
  }

  private static List<String> grams(int[] tokens, int order) {
    return IntStream.rangeClosed(order, tokens.length)
        .mapToObj(end -> Arrays.toString(Arrays.copyOfRange(tokens, end - order, end)))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  @Test
  void diversityCountsDistinctTextsAndGrams() {
    TextDiversity it = TextDiversity.of(List.of("a b c", "a b c", "a d"), TokenKind.SPACES);
    assertEquals(
        new TextDiversity(2 / 3.0, OptionalDouble.of(0.5), OptionalDouble.of(0.6), 8 / 3.0), it);
  }
}
