package org.ajimi.corpus.readers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.importing.ImportPreview;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded. {@code -Dfuzz.rounds=100000} makes a long run of it. */
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FuzzTest extends ImportFixture {
  private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 150);
  private static final List<String> PIECES =
      List.of(
          "'", "\"", "\\", "`", ",", "(", ")", ";", "\n", "\r", "\t", "\0", "--", "/*", "[", "]",
          "{", "}", ":", "<", "&#", "NULL", "%", "\\x", "\\u", "表", "😀", "1e999", " ");

  static Stream<Arguments> samples() {
    return Stream.of(
        Arguments.of("a.sql", CookpadTablesTest.DUMP),
        Arguments.of("recipe01_all_1.txt", RakutenTest.RECIPES),
        Arguments.of(
            "recipes.tsv", ("a".repeat(40) + "\tu\t卵\\n\t\\N\t\t\t\t2014-09-30\n").repeat(3)),
        Arguments.of("a.jsonld", SchemaOrgReaderTest.GRAPH),
        Arguments.of(
            "a.html",
            "<script type=application/ld+json>" + SchemaOrgReaderTest.GRAPH + "</script>"),
        Arguments.of(
            "layer1.json",
            "[{\"id\":\"a\",\"title\":\"t\",\"ingredients\":[{\"text\":\"1 egg\"}],\"instructions\":[{\"text\":\"x\"}]}]"),
        Arguments.of(
            "a.csv",
            "recipeId,recipeTitle,recipeMaterial\n1,t,\"['a\\x85', \"\"it's\"\", 'b\\'\\u00b0']\"\n2,t,['c']\n"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("samples")
  void aDamagedFileGivesRecipesOrProblems(String name, String sample) {
    int read = 0;
    for (int seed = 0; seed < ROUNDS; seed++) {
      Path file = file(name, damaged(sample.getBytes(UTF_8), new Random(seed)));
      try {
        read += ImportPreview.of(plan(file), Progress.NONE).recipes().isEmpty() ? 0 : 1;
      } catch (Problem e) {
        assertTrue(e.getMessage().contains(name), e.getMessage());
      } catch (RuntimeException e) {
        throw new AssertionError("seed " + seed, e);
      }
    }
    assertTrue(read > 0);
  }

  private static byte[] damaged(byte[] sample, Random random) {
    byte[] bytes = sample;
    for (int edit = random.nextInt(3); edit >= 0; edit--) {
      int at = random.nextInt(bytes.length + 1);
      int end = Math.min(bytes.length, at + random.nextInt(random.nextInt(8) == 0 ? 200 : 2));
      byte[] piece =
          random.nextInt(5) == 0
              ? new byte[] {(byte) random.nextInt()}
              : text(random, 2).getBytes(UTF_8);
      byte[] next = Arrays.copyOf(bytes, at + piece.length + bytes.length - end);
      System.arraycopy(piece, 0, next, at, piece.length);
      System.arraycopy(bytes, end, next, at + piece.length, bytes.length - end);
      bytes = next;
    }
    return bytes;
  }

  private static String text(Random random, int most) {
    return random
        .ints(random.nextInt(most + 1), 0, PIECES.size())
        .mapToObj(PIECES::get)
        .collect(Collectors.joining());
  }

  /** Long enough for values to straddle the reader's buffer. */
  @Test
  void anyTextSurvivesADumpTheClientsTsvAndAPythonList() {
    var random = new Random(1);
    List<String> texts = Stream.generate(() -> "x" + text(random, 100) + "y").limit(3000).toList();
    String id = "a".repeat(40);
    List<String> tuples = new ArrayList<>();
    var tsv = new StringBuilder();
    List<String> literals = new ArrayList<>();
    for (String text : texts) {
      String escaped = text.replace("\\", "\\\\").replace("\n", "\\n").replace("\t", "\\t");
      String quoted =
          escaped.replace("'", random.nextBoolean() ? "\\'" : "''").replace("\0", "\\0");
      tuples.add("('%s',%d,'%s')".formatted(id, tuples.size(), quoted));
      tsv.append("%s\t%d\t%s\n".formatted(id, tuples.size(), escaped.replace("\0", "\\0")));
      literals.add(
          "'"
              + escaped
                  .replace("'", "\\'")
                  .replace("\r", "\\r")
                  .replace("\0", "\\x00")
                  .replace("😀", "\\U0001f600")
              + "'");
    }
    String recipe = "INSERT INTO recipes (id,title) VALUES ('" + id + "','t');";
    take(file("a.sql", recipe + "INSERT INTO steps VALUES " + String.join(",", tuples) + ";"));
    assertEquals(texts, corpus.get(id).recipe().steps());

    file("recipes.tsv", id + "\t\tt\t\t\t\t\t\n");
    assertCounts(0, 1, 0, take(file("steps.tsv", tsv.toString())));

    String list = literals.toString().replace("\"", "\"\"");
    assertCounts(
        0, 1, 0, take(file("python.csv", "id,title,steps\n" + id + ",t,\"" + list + "\"")));
  }
}
