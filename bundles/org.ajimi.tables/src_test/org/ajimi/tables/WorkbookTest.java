package org.ajimi.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads workbooks that POI wrote. */
class WorkbookTest {
  @TempDir Path folder;

  private Path save(String ending, Consumer<Workbook> content) throws IOException {
    Path file = folder.resolve("t." + ending);
    try (Workbook book = ending.equals("xls") ? new HSSFWorkbook() : new XSSFWorkbook();
        OutputStream out = Files.newOutputStream(file)) {
      content.accept(book);
      book.write(out);
    }
    return file;
  }

  /** Adds a sheet from rows of comma-separated text. */
  private static void sheet(Workbook book, String name, String... rows) {
    var sheet = book.createSheet(name);
    for (int row = 0; row < rows.length; row++) {
      String[] cells = rows[row].split(",");
      var created = sheet.createRow(row);
      for (int column = 0; column < cells.length; column++) {
        created.createCell(column).setCellValue(cells[column]);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "30|General|30",
        "1234567890123|General|1234567890123",
        "0.30000000000000004|General|0.3",
        "0.0000001|0.00E+00|0.0000001",
        "1234|#,##0_);[Red](#,##0)|1234",
        "7|00000|00007",
        "1000001|000\\-0000|100-0001",
        "0.5|0%|50%",
        "2|0\"人分\"|2人分",
        "41912|m/d/yy|2014-09-30",
        "41912|yyyy\"年\"m\"月\"d\"日\"|2014-09-30",
        "41912|[$-411]ggge\"年\"|2014-09-30",
        "41912.5|m/d/yy h:mm|2014-09-30T12:00:00",
        "0.25|h:mm|06:00:00"
      })
  void numbersAreReadAsText(double value, String format, String text) throws IOException {
    for (String ending : List.of("xlsx", "xls")) {
      Path file =
          save(
              ending,
              book -> {
                sheet(book, "a", "id");
                var cell = book.getSheetAt(0).createRow(1).createCell(0);
                var style = book.createCellStyle();
                style.setDataFormat(book.createDataFormat().getFormat(format));
                cell.setCellStyle(style);
                cell.setCellValue(value);
              });
      assertEquals(List.of("2 id=" + text), Tables.rows(file), ending);
    }
  }

  @Test
  void japaneseBuiltInDatesAndMacDatesAreKnown() {
    assertEquals("2014-09-30", new NumberStyle(31, "").text(41912, false));
    assertEquals("2014-09-30", new NumberStyle(14, "").text(40450, true));
  }

  @ParameterizedTest
  @ValueSource(strings = {"xlsx", "xls"})
  void theTableIsFoundAmongSheetsAndTitles(String ending) throws IOException {
    Path file =
        save(
            ending,
            book -> {
              sheet(book, "説明", "Read me", "first");
              sheet(book, "data", "献立", "", "id,料理名", "1,親子丼", ",", "2,,stray");
              sheet(book, "old", "id,料理名", "9,x");
              sheet(book, "template", "id,料理名");
              book.setSheetHidden(2, true);
            });
    List<String> expected = List.of("4 id=1|料理名=親子丼", "6 id=2|column 3=stray");
    assertEquals(expected, Tables.rows(file));
    assertEquals(
        expected,
        Tables.rows(
            Files.write(
                folder.resolve("t." + ending + ".gz"), Tables.gzip(Files.readAllBytes(file)))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"xlsx", "xls"})
  void twoLikeSheetsAreAmbiguous(String ending) throws IOException {
    Tables.assertRefused(
        save(
            ending,
            book -> {
              sheet(book, "March", "id,title", "1,a");
              sheet(book, "April", "id,title", "2,b");
            }),
        "March, April");
  }

  @Test
  void furiganaIsLeftOutAndFormulasGiveTheirResults() throws IOException {
    Path file =
        save(
            "xlsx",
            book -> {
              sheet(book, "a", "id,title", "1,親子丼", "2");
              var text =
                  ((XSSFWorkbook) book).getSheetAt(0).getRow(1).getCell(1).getRichStringCellValue();
              text.getCTRst().addNewRPh().setT("オヤコドン");
              var sum = book.getSheetAt(0).getRow(1).getCell(0);
              sum.setCellFormula("1+2");
              sum.setCellValue(3);
              book.getSheetAt(0).getRow(2).createCell(1).setCellFormula("1+2");
            });
    Tables.assertRowsStart(file, "2 id=3|title=親子丼", "3 !a formula has no stored result");
    assertEquals("親子丼", Tables.rows(file).get(0).split("title=")[1]);
  }

  @Test
  void aChangedCellIsNoticedByItsChecksum() throws IOException {
    Path file = save("xlsx", book -> sheet(book, "a", "id,title", "1,pie"));
    byte[] bytes = Files.readAllBytes(file);
    // The checksum lies 30 bytes before the name in the zip's directory.
    bytes[
            new String(bytes, StandardCharsets.ISO_8859_1).lastIndexOf("xl/sharedStrings.xml")
                - 30] ^=
        1;
    Tables.assertRefused(Files.write(file, bytes), "damaged");
  }
}
