package org.ajimi.agreement;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.tables.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LabelTableReaderTest {
  @TempDir Path folder;

  /** Reads a table whose lines are separated by slashes. */
  private Map<String, QuestionLabels> read(String lines, String by) throws IOException {
    Path file = folder.resolve(lines.startsWith("{") ? "labels.jsonl" : "labels.csv");
    return LabelTableReader.read(
        Files.writeString(file, lines.replace('/', '\n')), by, List.of(), Progress.NONE);
  }

  private static String confusion(QuestionLabels ratings) {
    return Json.text(AgreementReport.of(ratings, List.of()).toJson().get("confusion"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "item,annotator,label/1,a,1/1,b,1/2,a,1/2,b,2/3,a,2/3,b,2/4,a,2",
        "Label,Item ID,Rater,note/2,3,b,hm/2,３,A/1.0,1,a/1,1,B/1,2,a/2,2,b/2,2,b",
        "評価表/項目,評価者,評価/1,a,1/1,b,1/2,a,1/2,b,2/3,a,2/3,b,2",
        "item,annotator,question,label/1,a,q,1/1,b,q,1/2,a,q,1/2,b,q,2/3,a,q,2/3,b,q,2",
        "item,system,annotator,label/1,x,a,1/1,x,b,1/1,y,a,1/1,y,b,2/2,x,a,2/2,x,b,2",
        "recipe,original,annotator,label/1,8,a,1/1,8,b,1/1,9,a,1/1,9,b,2/2,8,a,2/2,8,b,2",
        "a,b/1,1/1,2/2,2/-,2/1,",
        ",id,recipe,original,title,text_similarity,a,b,メモ/0,1,1,2,t,1,1,1,2/1,2,1,2,t,1,1,2,/2,3,1,2,t,1,2,2,",
        "item,batch,a,b,c/1,spring,1,1,/2,spring,1,2,/3,spring,2,2,",
        "item,a,b/1,no,no/2,no,yes/3,yes,yes",
        "{\"item\":1,\"a\":1,\"b\":1.0}/{\"item\":2,\"a\":1,\"b\":2}/{\"item\":3,\"a\":2,\"b\":\"2\"}/{\"item\":4,\"a\":null}"
      })
  void everyLayoutGivesTheSameMatrix(String lines) throws IOException {
    Map<String, QuestionLabels> parts = read(lines, null);
    assertEquals(Set.of(LabelTableReader.WHOLE), parts.keySet());
    assertEquals("[[1,1],[0,1]]", confusion(parts.get(LabelTableReader.WHOLE)));
  }

  @Test
  void aFullStopMakesNoOtherQuestionButANumberDoes() throws IOException {
    String rows =
        "item,annotator,question,label/1,a,Fluent.,1/1,b,fluent,1/1,a,自然,1/1,b,自然。,2/1,a,1.1,1/1,a,1.10,2";
    for (String by : new String[] {null, "question"}) {
      Map<String, QuestionLabels> parts = read(rows, by);
      assertEquals(List.of("Fluent.", "自然", "1.1", "1.10"), List.copyOf(parts.keySet()));
      assertEquals(List.of("a", "b"), parts.get("Fluent.").annotators());
    }
  }

  @Test
  void aCampaignsLabelsAndItemsAreNeverTakenForSlips() {
    var builder = QuestionLabels.builderOfIndexes(List.of("1", "2", "other"));
    for (String annotator : List.of("a", "b")) {
      builder.add("7", annotator, 0);
      builder.add("007", annotator, 2);
    }
    List<String> notes = AgreementReport.ofChoices(builder.build(), false).notes();
    assertEquals(List.of(), notes.stream().filter(it -> !it.startsWith("Undefined")).toList());
  }

  @Test
  void unknownIdColumnsAreNotAnnotators() throws IOException {
    String rows =
        IntStream.rangeClosed(1, 8)
            .mapToObj(i -> "/" + i + ",dish" + i + "," + (1 + i % 5) + "," + (1 + i % 4))
            .collect(Collectors.joining());
    QuestionLabels ratings = read("seq,food,a,b" + rows, null).get(LabelTableReader.WHOLE);
    assertEquals(List.of("a", "b"), ratings.annotators());
    assertEquals(List.of("Columns not taken for labels: seq, food."), ratings.notes());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "item,annotator,question,label/1,a,fluent,1/1,a,apt,2/1,b,fluent,1/1,b,apt,1",
        "item,annotator,fluent,apt,note/1,a,1,2,hm/1,b,1,1,",
        "item,question,a,b/1,fluent,1,1/1,apt,2,1"
      })
  void questionsAreNeverPooled(String lines) throws IOException {
    Map<String, QuestionLabels> parts = read(lines, null);
    assertEquals(List.of("fluent", "apt"), List.copyOf(parts.keySet()));
    assertEquals("[[0,0],[1,0]]", confusion(parts.get("apt")));
  }

  @Test
  void splittingByAColumnStillPartsQuestions() throws IOException {
    String lines = "item,System,annotator,question,label/1,x,a,q,1/1,y,a,q,1/1,x,a,r,2";
    assertEquals(List.of("x / q", "y / q", "x / r"), List.copyOf(read(lines, "system").keySet()));
    assertEquals(List.of("q", "r"), List.copyOf(read(lines, "question").keySet()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "item,annotator,label,note,criterion/1,a,3,x,fluent/1,a,4,y,apt||use --by criterion",
        "item,annotator,label/1,a,3/2,a,3/1,a,4||\"3\" (row 2) and \"4\" (row 4). Keep one",
        "item,annotator,label/1,a,3/1,,4||row 3: \"annotator\" is empty",
        "item,annotator,label/1,a,3,4||row 2: the row has 4 cells",
        "item,annotator,label/1,a,3|round|no column \"round\"",
        "item,person,label/1,a,3||The columns are: item, person, label",
        "item,a/1,3||two or more annotators",
        "item,annotator,label,label/1,a,3,4||two columns are headed",
        "item,annotator,label||no rows"
      })
  void problemsNameTheFileAndTheCause(String lines, String by, String cause) {
    String message = assertThrows(Problem.class, () -> read(lines, by)).getMessage();
    assertTrue(message.startsWith(folder.toString()) && message.contains(cause), message);
  }
}
