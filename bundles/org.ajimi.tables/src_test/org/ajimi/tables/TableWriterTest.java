package org.ajimi.tables;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.ajimi.core.Problem;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableWriterTest {
  @TempDir Path folder;

  private Path write(String name, ObjectNode... rows) {
    Path file = folder.resolve(name);
    TableWriter.write(file, List.of("id", "title"), List.of(rows)::forEach);
    return file;
  }

  @Test
  void csvSuitsExcel() throws IOException {
    ObjectNode list =
        Json.object().put("id", -2).put("other", 1).set("title", Json.array().add("卵"));
    Path file =
        write(
            "t.csv",
            Json.object().put("id", 1).put("title", "=1+1"),
            list,
            Json.object().put("id", "-3").putNull("title"));
    assertEquals(
        "\uFEFFid,title\r\n1,'=1+1\r\n-2,\"[\"\"卵\"\"]\"\r\n-3,\r\n", Files.readString(file));
  }

  @Test
  void jsonLinesHoldWholeRows() throws IOException {
    assertEquals(
        "{\"other\":\"卵🍳\"}\n",
        Files.readString(write("t.jsonl", Json.object().put("other", "卵🍳"))));
  }

  @Test
  void poiReadsWhatWasWritten() throws IOException {
    String text = "=A1 _x000D_\r\n\u0001卵 ";
    Path file = folder.resolve("t.xlsx");
    List<ObjectNode> rows =
        List.of(Json.object().put("a", text).put("b", 0.5).put("c", 12_345_678_901_234_567L));
    TableWriter.writeWorkbook(
        file,
        List.of(
            new Sheet("結果/1", List.of("a", "b", "c"), rows::forEach),
            new Sheet("notes", List.of("a"), sink -> {}),
            new Sheet("Notes", List.of(), sink -> {})));
    try (var book = new XSSFWorkbook(new ByteArrayInputStream(Files.readAllBytes(file)))) {
      var row = book.getSheet("結果-1").getRow(1);
      assertEquals(CellType.STRING, row.getCell(0).getCellType());
      assertEquals(text, row.getCell(0).getStringCellValue());
      assertEquals(0.5, row.getCell(1).getNumericCellValue());
      assertEquals("12345678901234567", row.getCell(2).getStringCellValue());
      assertEquals("Notes (2)", book.getSheetName(2));
    }
  }

  @Test
  void excelsLimitsAreErrorsThatLeaveTheOldFile() throws IOException {
    Path file = write("t.xlsx", Json.object().put("title", "x".repeat(32_767)));
    Problem cell =
        assertThrows(
            Problem.class, () -> write("t.xlsx", Json.object().put("title", "x".repeat(32_768))));
    assertTrue(
        cell.getMessage().contains("row 2: \"title\" has 32,768 characters"), cell.getMessage());
    Problem rows =
        assertThrows(
            Problem.class,
            () ->
                TableWriter.write(
                    file, List.of("id"), Collections.nCopies(1 << 20, Json.object())::forEach));
    assertTrue(rows.getMessage().contains("1,048,576 rows"), rows.getMessage());
    assertEquals(32_767, Tables.cells(file).get(0).get("title").asText().length());
    assertArrayEquals(new String[] {"t.xlsx"}, folder.toFile().list());
  }

  @ParameterizedTest
  @ValueSource(strings = {"t.pdf", "t.xls", "t.xlsx.gz", "absent/t.csv"})
  void impossibleFilesAreRefusedUpFront(String name) {
    assertThrows(Problem.class, () -> TableWriter.check(folder.resolve(name)));
  }
}
