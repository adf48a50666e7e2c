package org.ajimi.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.ajimi.core.Progress.NONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.ajimi.agreement.AgreementReport;
import org.ajimi.agreement.LabelTableReader;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.exchange.packages.UnpackPackage;
import org.ajimi.annotation.exchange.packages.UnpackResult;
import org.ajimi.annotation.exchange.packages.WritePackages;
import org.ajimi.annotation.exchange.tools.ToolExportLabels;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.ajimi.corpus.PhotoReader;
import org.ajimi.corpus.search.RecipeQuery;
import org.ajimi.dictionary.DictionaryImport;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.DictionaryText;
import org.ajimi.dictionary.ingredients.lines.IngredientLine;
import org.ajimi.evaluation.forms.FormXml;
import org.ajimi.neural.files.TensorFiles;
import org.ajimi.neural.tokens.Tokenizer;
import org.ajimi.project.BackupRestorer;
import org.ajimi.project.Project;
import org.ajimi.tables.ColumnHeading;
import org.ajimi.tables.Row;
import org.ajimi.tables.TableReader;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** Each parser of ours, with sound samples to damage. Some also check what they have read. */
enum Parser {
  CSV(
      300,
      texts(
          "表,\r\n\r\nid;title;\"b\"\r\n007;\"a;\"\"b\"\"\r\nc\";'=1\r\n",
          "sep=|\nid|title\n1|①\n```"),
      table("t.csv")),
  TSV(
      300,
      texts("\uFEFFid\ttitle\n1\t\"best\" pie\n2\t\"open\n3\t9\"\n4\t\"a\tb\"\n"),
      table("t.tsv")),
  JSON(
      300,
      texts(
          "[{\"id\": -0, \"title\": \"\\u2460\", \"a\": [1.10, 1e3, {\"b\": null}]},\n{\"id\": true}]",
          "{\"id\":1}\n{\"id\":2}\n"),
      table("t.json")),
  XLSX(
      150,
      fixture ->
          List.of(
              Zips.flat(
                  fixture.file(
                      "t.xlsx", SavedLayout.workbook(new XSSFWorkbook(), TableJob.GOLD.rows())))),
      (fixture, flat) -> table("t.xlsx").read(fixture, Zips.ofFlat(flat))),
  WORKBOOK_FILE(
      150,
      fixture ->
          List.of(
              SavedLayout.workbook(new XSSFWorkbook(), TableJob.GOLD.rows()),
              SavedLayout.workbook(new HSSFWorkbook(), TableJob.GOLD.rows())),
      table("t.xls")),
  NUMBER_FORMAT(
      150,
      texts(
          "#,##0_);[Red](#,##0)",
          "[$-411]ggge\"年\"m\"月\"",
          "[h]:mm:ss",
          "0\"人分\";0.0E+0;# ?/?",
          "[>=100]0.0%;000\\-0000"),
      (fixture, code) -> table("t.xlsx").read(fixture, formatted(new String(code, UTF_8)))),
  AGREEMENT(
      200,
      texts(
          "item,annotator,label\n1,a,2\n1,b,2.0\n2,a,3\n2,b,NA\n3,a,1\n3,b,3\n",
          "id,a,b,c,note\n1,x,x,y,\n2,y,y,-,z\n"),
      (fixture, bytes) ->
          LabelTableReader.read(fixture.file("t.csv", bytes), null, List.of(), NONE)
              .values()
              .forEach(ratings -> AgreementReport.of(ratings, List.of()).toText())),
  EXPORT(
      200,
      texts(TextJob.LABEL_STUDIO.sample, TextJob.DOCCANO.sample),
      (fixture, bytes) -> ToolExportLabels.read(fixture.file("aki.jsonl", bytes), NONE)),
  TITLES(
      200,
      texts("{\"title\":\"親子丼\",\"a\":[{\"title\":1}]}\n{\"id\":2,\"title\":\"\\u8089じゃが\"}\n"),
      Parser::titles),
  DICTIONARY(
      300,
      texts("ajimi-dictionary 1\n# note\nname\t肉ジャガ\t肉じゃが\nname\t丼\nrejected\t①\napart\t丼\t汁\n"),
      (fixture, bytes) -> {
        DictionarySnapshot read = DictionaryImport.whole(fixture.file("t.dictionary", bytes));
        assertEquals(
            read.groups(), DictionaryText.parse(DictionaryText.of(read), Path.of("")).groups());
      }),
  INGREDIENT_LINE(
      500,
      texts(
          "★鶏もも肉（又は胸肉）・塩こしょう　各300g【A】",
          "1 1/2 cups finely chopped onions (about 2), or leeks; to taste"),
      (fixture, bytes) ->
          IngredientLine.names(new String(bytes, UTF_8))
              .forEach(name -> assertTrue(!name.isBlank()))),
  QUERY(
      100,
      texts("肉じゃが \"その 1\" +煮る title:* (a OR b)~ /.*/ \\"),
      (fixture, bytes) -> fixture.search().find(RecipeQuery.of(new String(bytes, UTF_8)), NONE)),
  FORM(
      100,
      fixture ->
          FormSource.BUILT_IN.stream()
              .map(name -> FormSource.named(name).xml().getBytes(UTF_8))
              .toList(),
      (fixture, bytes) -> {
        String written = FormXml.of(Forms.parse(new String(bytes, UTF_8)));
        assertEquals(written, FormXml.of(Forms.parse(written)));
      }),
  PACKAGE(
      12,
      fixture -> List.of(Zips.flat(fixture.pack())),
      (fixture, flat) -> {
        UnpackResult opened =
            UnpackPackage.into(
                fixture.newFolder(),
                fixture.file("t.ajimi", Zips.ofFlat(flat)),
                Services.ON_CLASS_PATH,
                NONE);
        try (Project project = Project.open(opened.project())) {
          Campaign campaign =
              Campaigns.open(project.work(), opened.campaign(), Services.ON_CLASS_PATH);
          new WritePackages(campaign, FilesFixture.CLOCK, NONE).answers(fixture.newFolder());
        }
      }),
  BACKUP(
      12,
      fixture -> List.of(Zips.flat(fixture.backup())),
      (fixture, flat) ->
          BackupRestorer.run(fixture.file("t.zip", Zips.ofFlat(flat)), fixture.newFolder())),
  PHOTO(
      300,
      fixture ->
          List.of(
              picture("jpg"),
              profiled(),
              picture("png"),
              picture("gif"),
              picture("bmp"),
              picture("tiff")),
      (fixture, bytes) -> PhotoReader.thumbnail(fixture.file("t.jpg", bytes))),
  WEIGHTS(
      1000,
      neural(
          "files/zip.bin", "files/stream.bin", "files/checkpoint.pth", "files/python.safetensors"),
      (fixture, bytes) -> TensorFiles.read(fixture.file("t.bin", bytes))),
  SENTENCE_PIECE(150, neural("tokens/spiece.model"), tokenizer("spiece.model")),
  TOKENIZER(
      150,
      fixture -> {
        Path folder =
            fixture
                .file("spiece.model", neural("tokens/spiece.model").of(fixture).get(0))
                .getParent();
        try (Tokenizer tokenizer = Tokenizer.of(folder)) {
          tokenizer.save(folder);
        }
        return List.of(Files.readAllBytes(folder.resolve("tokenizer.json")));
      },
      tokenizer("tokenizer.json")),
  WORD_PIECES(
      100, texts("[PAD]\n[UNK]\n[CLS]\n[SEP]\n[MASK]\n肉\npie\n##s\n"), tokenizer("vocab.txt"));

  interface Samples {
    List<byte[]> of(FilesFixture fixture) throws IOException;
  }

  interface Reading {
    void read(FilesFixture fixture, byte[] input) throws IOException;
  }

  /** As many as take about half a second. */
  final int rounds;

  final Samples samples;
  final Reading reading;

  Parser(int rounds, Samples samples, Reading reading) {
    this.rounds = rounds;
    this.samples = samples;
    this.reading = reading;
  }

  private static Samples texts(String... texts) {
    return fixture -> Stream.of(texts).map(text -> text.getBytes(UTF_8)).toList();
  }

  private static Samples neural(String... names) {
    return fixture -> {
      List<byte[]> files = new ArrayList<>();
      for (String name : names) {
        files.add(
            Files.readAllBytes(Path.of("../org.ajimi.neural/src_test/org/ajimi/neural", name)));
      }
      return files;
    };
  }

  private static Reading table(String name) {
    return (fixture, bytes) -> {
      Path file = fixture.file(name, bytes);
      try (var table = TableReader.open(file, ColumnHeading.of("id title recipe")::matches, NONE)) {
        table.forEachOrStop(Row::cells);
      } catch (Problem e) {
        assertTrue(e.getMessage().startsWith(file.toString()), e.getMessage());
        throw e;
      }
    };
  }

  /** A workbook of a few numbers in one format. */
  private static byte[] formatted(String code) throws IOException {
    String escaped = code.replace("&", "&amp;").replace("<", "&lt;").replace("'", "&apos;");
    String cells =
        Stream.of("0", "-1.5", "41912.25", "1e300")
            .map("<row><c><v>%s</v></c></row>"::formatted)
            .collect(Collectors.joining());
    return Zips.workbook(
        "<styleSheet><numFmt numFmtId='164' formatCode='%s'/><cellXfs><xf numFmtId='164'/></cellXfs></styleSheet>"
            .formatted(escaped),
        "<worksheet>" + cells + "</worksheet>");
  }

  /** The quick reader of .jsonl must give what the general one gives, wherever that succeeds. */
  private static void titles(FilesFixture fixture, byte[] bytes) {
    String general = TableJob.DISHES.run(fixture, fixture.file("t.ndjson", bytes));
    try {
      assertEquals(general, TableJob.DISHES.run(fixture, fixture.file("t.jsonl", bytes)));
    } catch (Problem e) {
      throw new AssertionError(e);
    }
  }

  static byte[] picture(String format) throws IOException {
    var image = new BufferedImage(12, 9, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, 12, 9, new Random(1).ints(12 * 9).toArray(), 0, 12);
    var bytes = new ByteArrayOutputStream();
    ImageIO.write(image, format, bytes);
    return bytes.toByteArray();
  }

  /** A JPEG with a colour profile, which only a thumbnail applies. */
  private static byte[] profiled() throws IOException {
    byte[] jpeg = picture("jpg");
    byte[] profile = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
    return ByteBuffer.allocate(jpeg.length + 18 + profile.length)
        .put(jpeg, 0, 2)
        .putShort((short) 0xFFE2)
        .putShort((short) (16 + profile.length))
        .put("ICC_PROFILE\0\1\1".getBytes(UTF_8))
        .put(profile)
        .put(jpeg, 2, jpeg.length - 2)
        .array();
  }

  private static Reading tokenizer(String name) {
    return (fixture, bytes) -> {
      try (Tokenizer tokenizer = Tokenizer.of(fixture.file(name, bytes).getParent())) {
        tokenizer.decode(tokenizer.encode("肉じゃが① Ｐies 🍳"));
      }
    };
  }
}
