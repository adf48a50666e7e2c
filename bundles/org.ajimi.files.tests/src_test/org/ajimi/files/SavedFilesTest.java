package org.ajimi.files;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ajimi.agreement.AgreementReport;
import org.ajimi.agreement.LabelTableReader;
import org.ajimi.agreement.QuestionLabels;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.Forms;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A file as it is really saved gives the same result as a clean one, through every reader. */
class SavedFilesTest {
  private static FilesFixture fixture;

  @BeforeAll
  static void open(@TempDir Path folder) {
    fixture = new FilesFixture(folder);
  }

  @AfterAll
  static void close() {
    fixture.close();
  }

  @ParameterizedTest
  @EnumSource
  void everyTable(TableJob job) {
    List<Executable> checks = new ArrayList<>();
    for (SavedEncoding encoding : SavedEncoding.values()) {
      checks.add(check(job, SavedLayout.PLAIN, encoding));
    }
    for (SavedLayout layout : SavedLayout.values()) {
      checks.add(check(job, layout, SavedEncoding.WINDOWS_JAPANESE));
    }
    assertAll(checks);
  }

  private static Executable check(TableJob job, SavedLayout layout, SavedEncoding encoding) {
    return () -> {
      String result;
      try {
        result = job.run(fixture, layout.save(job, encoding, fixture));
      } catch (Problem e) {
        result = e.getMessage();
      }
      assertEquals(job.result(), result, layout + " " + encoding);
    };
  }

  @ParameterizedTest
  @EnumSource
  void everyText(TextJob job) throws IOException {
    for (SavedEncoding encoding : SavedEncoding.values()) {
      Path file = fixture.file(job.name, encoding.of(job.sample));
      assertEquals(job.result, job.job.run(fixture, file).toString(), encoding.name());
    }
  }

  @ParameterizedTest
  @EnumSource(
      names = {"ITEMS", "GOLD", "TITLE_ITEMS", "PAIRS", "DETECTOR_LABELS", "OUTPUTS", "LEFT_OUT"})
  void idsWhoseZerosExcelDroppedAreExplained(TableJob job) throws IOException {
    String saved = SavedLayout.delimited(job.rows(), ',').replaceAll("\\b0+(?=\\d)", "");
    assertExplained(job, saved, "without its leading zeros");
    if (job != TableJob.LEFT_OUT) {
      assertExplained(job, saved.replaceAll("(?m)^1(\\d),", "1.$1E+15,"), "has lost digits");
    }
  }

  @Test
  void soIsOneSourceThatDroppedThemAmongOthers() {
    assertExplained(
        TableJob.OUTPUTS,
        "recipe,system,text\n0012,a,x\n12,b,y\n0013,a,x\n0013,b,y",
        "leading zeros");
    assertExplained(
        TableJob.PAST_RATINGS,
        "recipe,system,annotator,label\n0012,a,Aki,1\n12,a,Ben,2",
        "leading zeros");
    Path labels =
        fixture.file("t.csv", "item,annotator,label\n007,Aki,x\n7,Ben,x\na,Aki,x\na,Ben,y");
    QuestionLabels ratings =
        LabelTableReader.read(labels, null, List.of(), Progress.NONE).get(LabelTableReader.WHOLE);
    assertTrue(AgreementReport.of(ratings, List.of()).toText().contains("leading zeros"));
  }

  @Test
  void aDataFramesDecimalPointLeavesIdsAndLabelsAsTheyWere() {
    Path pairs = fixture.file("t.csv", "recipe,original,label\n0012.0,0007.0,1.0");
    assertEquals("[11 PARTIAL]", TableJob.DETECTOR_LABELS.run(fixture, pairs));
    var scale = Forms.parse(FormSource.named("ratings").xml()).getQuestions().get(0).getChoices();
    assertEquals("3", Forms.named(scale, "3.0").getName());
    assertThrows(Problem.class, () -> Forms.named(scale, "-3"));
  }

  @Test
  void namesAndRatingsMayBeSpeltInSeveralWays() {
    Path file =
        fixture.file(
            "t.csv",
            "recipe,system,annotator,question,label\n1,GRU,Aki,taste,2.0e+00\n2,ｇｒｕ,AKI,Taste,\"3,0\"");
    assertEquals("[1 GRU Aki 2, 2 GRU Aki 3]", TableJob.PAST_RATINGS.run(fixture, file));
  }

  @Test
  void theUsualSpellingOfAHeaderWinsOverItsTwin() {
    assertEquals(
        "[親子丼 親子丼]", TableJob.DISHES.run(fixture, fixture.file("t.csv", "Title,title\n肉じゃが,親子丼")));
  }

  @Test
  void aPointAmongDecimalCommasIsAmbiguous() {
    assertExplained(
        TableJob.FEATURES,
        "label;share;gap" + "\nexact;0,5;1.500\ndistinct;0,1;2".repeat(10),
        "gap is \"1.500\"");
  }

  private static void assertExplained(TableJob job, String table, String cause) {
    Path file = fixture.file("t.csv", table);
    String message = assertThrows(Problem.class, () -> job.run(fixture, file)).getMessage();
    assertTrue(message.startsWith(file + ", row ") && message.contains(cause), message);
  }
}
