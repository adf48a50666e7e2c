package org.ajimi.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.ajimi.core.Progress.NONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.exchange.packages.UnpackPackage;
import org.ajimi.annotation.exchange.tools.ToolExportLabels;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.ajimi.corpus.PhotoReader;
import org.ajimi.neural.files.TensorFiles;
import org.ajimi.neural.tokens.Tokenizer;
import org.ajimi.project.BackupRestorer;
import org.ajimi.tables.TableReader;
import org.ajimi.tables.TextFiles;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each limit of docs/limits.md, against a file just past it or a small bomb. */
class LimitsTest {
  private static FilesFixture fixture;

  /** 80 MB that pack into 80 kB. */
  private static String swelling;

  @BeforeAll
  static void open(@TempDir Path folder) {
    fixture = new FilesFixture(folder);
    swelling = (" ".repeat(999_999) + "\n").repeat(80);
  }

  @AfterAll
  static void close() {
    fixture.close();
    swelling = "";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"t.csv|id|", "t.jsonl|{\"id\":\"|\"}", "t.json|[{\"id\":\"|\"}]"})
  void aRow(String name, String before, String after) {
    String start = before + (after == null ? "\n" : "");
    String end = after == null ? "\n" : after + "\n";
    assertEquals(1, rows(fixture.file(name, start + "x".repeat(15_999_900) + end)));
    assertTableRefused(fixture.file(name, start + "x".repeat(16_000_001) + end), "long");
  }

  @Test
  void columnsAndNesting() throws IOException {
    assertEquals(1, rows(fixture.file("t.csv", "id,a\n1" + ",".repeat(16_383))));
    assertTableRefused(fixture.file("t.csv", "id,a\n1" + ",".repeat(16_384)), "16,384 columns");
    assertTableRefused(sheet("<row><c r='XFE1'><v>1</v></c></row>"), "16,384 columns");
    assertEquals(1, rows(fixture.file("t.jsonl", "{\"a\":".repeat(64) + 1 + "}".repeat(64))));
    assertTableRefused(
        fixture.file("t.jsonl", "{\"a\":".repeat(65) + 1 + "}".repeat(65)), "64 deep");
    assertTableRefused(sheet("<a>".repeat(64) + "</a>".repeat(64)), "not an Excel workbook");
  }

  @Test
  void textThatIsReadWhole() {
    Path lines = fixture.file("t.txt", "\n".repeat(10_000_001));
    assertRefused(lines, "10,000,000 lines", () -> TextFiles.read(lines));
  }

  @Test
  void gzip() throws IOException {
    assertTableRefused(gzipped("t.csv.gz", "id\n" + swelling), "500 times");
    assertEquals(
        400_000, rows(gzipped("t.csv.gz", "id\n" + ("x".repeat(99) + "\n").repeat(400_000))));
  }

  @Test
  void workbooks() throws IOException {
    Path bomb = sheet(swelling);
    assertTableRefused(bomb, "500 times");
    assertTableRefused(understated(bomb), "damaged");
  }

  @Test
  void packagesAndDoccanoZips() throws IOException {
    Map<String, String> entries = Zips.entries(fixture.pack());
    entries.put("items.jsonl", swelling);
    Path bomb = fixture.file("t.ajimi", Zips.of(entries));
    assertRefused(
        bomb,
        "would unpack to more than",
        () -> UnpackPackage.into(fixture.newFolder(), bomb, Services.ON_CLASS_PATH, NONE));
    Path liar = understated(bomb);
    assertRefused(
        liar,
        "damaged",
        () -> UnpackPackage.into(fixture.newFolder(), liar, Services.ON_CLASS_PATH, NONE));
    Path export = fixture.file("t.zip", Zips.of(Map.of("aki.jsonl", swelling)));
    assertRefused(export, "would unpack to more than", () -> ToolExportLabels.read(export, NONE));
  }

  @Test
  void backups() throws IOException {
    Map<String, String> entries = Zips.entries(fixture.backup());
    entries.merge("tables/answer.jsonl", swelling, String::concat);
    Path bomb = fixture.file("t.zip", Zips.of(entries));
    assertRefused(bomb, "500 times", () -> BackupRestorer.run(bomb, fixture.newFolder()));
    Path liar = understated(bomb);
    assertRefused(liar, "damaged", () -> BackupRestorer.run(liar, fixture.newFolder()));
  }

  @Test
  void xmlEntitiesAreNeitherExpandedNorFetched() throws IOException {
    String local = "<!ENTITY e SYSTEM '" + fixture.file("private.txt", "x").toUri() + "'>";
    for (String entity : List.of(local, "<!ENTITY d 'xx'><!ENTITY e '&d;&d;'>")) {
      String doctype = "<!DOCTYPE a [" + entity + "]>";
      String row = "<row><c t='str'><v>&e;</v></c></row>";
      assertTableRefused(
          fixture.file(
              "t.xlsx", Zips.workbook("<a/>", doctype + "<worksheet>" + row + "</worksheet>")),
          "not an Excel workbook");
      Path form =
          fixture.file("t.form", FormSource.named("titles").xml().replace("?>", "?>" + doctype));
      assertRefused(form, "DOCTYPE", () -> FormSource.named(form.toString()));
    }
  }

  @Test
  void photos() throws IOException {
    byte[] png = Parser.picture("png");
    ByteBuffer.wrap(png).putInt(16, 10_001).putInt(20, 10_000);
    Path wide = fixture.file("t.png", png);
    assertRefused(wide, "100 megapixels", () -> PhotoReader.thumbnail(wide));
    Path heavy = lengthened(fixture.file("t.png", png), 200_000_001);
    assertRefused(heavy, "200 MB", () -> PhotoReader.thumbnail(heavy));
  }

  @Test
  void models() throws IOException {
    Path packed = fixture.file("t.pth", Zips.of(Map.of("t/data.pkl", swelling)));
    assertRefused(packed, "damaged", () -> TensorFiles.read(packed));
    Path wordy = safetensors("{}" + " ".repeat((16 << 20) - 1));
    assertRefused(wordy, "damaged", () -> TensorFiles.read(wordy));
    Path many =
        safetensors(
            IntStream.rangeClosed(0, 20_000)
                .mapToObj("\"%d\":0"::formatted)
                .collect(Collectors.joining(",", "{", "}")));
    assertRefused(many, "20,000 tensors", () -> TensorFiles.read(many));
    Path large =
        safetensors("{\"a\":{\"dtype\":\"F32\",\"shape\":[536870912],\"data_offsets\":[0,0]}}");
    assertRefused(large, "2 GB", () -> TensorFiles.read(large));
    Path vocabulary = lengthened(fixture.file("vocab.txt", ""), (128 << 20) + 1);
    assertRefused(vocabulary, "128 MB", () -> Tokenizer.of(vocabulary.getParent()));
  }

  private static Path safetensors(String header) {
    var bytes = ByteBuffer.allocate(8 + header.length()).order(ByteOrder.LITTLE_ENDIAN);
    return fixture.file(
        "t.safetensors", bytes.putLong(header.length()).put(header.getBytes(UTF_8)).array());
  }

  private static Path lengthened(Path file, long size) throws IOException {
    try (var open = new RandomAccessFile(file.toFile(), "rw")) {
      open.setLength(size);
    }
    return file;
  }

  /** A copy whose directory says that the largest entry holds a kilobyte. */
  private static Path understated(Path zip) throws IOException {
    byte[] bytes = Files.readAllBytes(zip);
    var fields = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    Pattern.compile("PK\1\2")
        .matcher(new String(bytes, ISO_8859_1))
        .results()
        .map(header -> header.start() + 24)
        .filter(size -> fields.getInt(size) >= swelling.length())
        .forEach(size -> fields.putInt(size, 1000));
    return fixture.file(zip.getFileName().toString(), bytes);
  }

  private static Path sheet(String rows) throws IOException {
    return fixture.file("t.xlsx", Zips.workbook("<a/>", "<worksheet>" + rows + "</worksheet>"));
  }

  private static Path gzipped(String name, String text) throws IOException {
    Path file = fixture.newFolder().resolve(name);
    try (var out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(text.getBytes(UTF_8));
    }
    return file;
  }

  private static int rows(Path file) {
    int[] count = {0};
    try (var table = TableReader.open(file, "id"::equals, NONE)) {
      table.forEachOrStop(row -> count[0] += Math.min(1, row.cells().size()));
    }
    return count[0];
  }

  private static void assertTableRefused(Path file, String cause) {
    assertRefused(file, cause, () -> rows(file));
  }

  private static void assertRefused(Path file, String cause, Executable reading) {
    String message = assertThrows(Problem.class, reading).getMessage();
    assertTrue(message.startsWith(file.toString()) && message.contains(cause), message);
  }
}
