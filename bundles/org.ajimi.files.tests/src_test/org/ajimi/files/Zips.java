package org.ajimi.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.ajimi.core.Digest;

/** Takes a zip apart and puts it together, so that damage gets past its checksums. */
final class Zips {
  private static final String MARK = "\f\f\f\f";
  private static final String SUMS = "SHA256SUMS";

  private Zips() {}

  /** Each entry's bytes, as Latin-1. */
  static Map<String, String> entries(Path file) throws IOException {
    Map<String, String> entries = new LinkedHashMap<>();
    try (var zip = new ZipFile(file.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        entries.put(
            entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), ISO_8859_1));
      }
    }
    return entries;
  }

  /** A package's list of checksums is made to fit. */
  static byte[] of(Map<String, String> given) throws IOException {
    Map<String, String> entries = new LinkedHashMap<>(given);
    if (entries.remove(SUMS) != null) {
      var sums = new StringJoiner("\n");
      entries.forEach(
          (name, text) ->
              sums.add(
                  HexFormat.of().formatHex(Digest.start().digest(text.getBytes(ISO_8859_1)))
                      + "  "
                      + name));
      entries.put(SUMS, sums.toString());
    }
    var bytes = new ByteArrayOutputStream();
    try (var out = new ZipOutputStream(bytes)) {
      for (var entry : entries.entrySet()) {
        out.putNextEntry(new ZipEntry(entry.getKey()));
        out.write(entry.getValue().getBytes(ISO_8859_1));
      }
    }
    return bytes.toByteArray();
  }

  /** The least that makes an .xlsx file. */
  static byte[] workbook(String styles, String sheet) throws IOException {
    return of(
        Map.of(
            "xl/workbook.xml",
            "<workbook><sheet name='a' id='1'/></workbook>",
            "xl/_rels/workbook.xml.rels",
            "<Relationships><Relationship Id='1' Type='/worksheet' Target='1.xml'/><Relationship Type='/styles' Target='2.xml'/></Relationships>",
            "xl/1.xml",
            new String(sheet.getBytes(StandardCharsets.UTF_8), ISO_8859_1),
            "xl/2.xml",
            new String(styles.getBytes(StandardCharsets.UTF_8), ISO_8859_1)));
  }

  /** All names and contents, end to end. */
  static byte[] flat(Path file) throws IOException {
    var flat = new StringJoiner(MARK);
    entries(file).forEach((name, text) -> flat.add(name + "\n" + text));
    return flat.toString().getBytes(ISO_8859_1);
  }

  static byte[] ofFlat(byte[] flat) throws IOException {
    Map<String, String> entries = new LinkedHashMap<>();
    for (String entry : new String(flat, ISO_8859_1).split(MARK)) {
      int end = entry.indexOf('\n');
      if (end > 0 && end < 200) {
        entries.put(entry.substring(0, end), entry.substring(end + 1));
      }
    }
    return of(entries);
  }
}
