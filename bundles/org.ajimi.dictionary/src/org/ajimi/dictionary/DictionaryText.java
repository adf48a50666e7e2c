package org.ajimi.dictionary;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.ajimi.core.Problem;
import org.ajimi.dictionary.DictionaryLine.Verb;
import org.ajimi.tables.Headers;

/** The stored form of a dictionary: a version line, then sorted lines of tab-separated fields. */
public final class DictionaryText {
  public static final String ENDING = ".dictionary";

  private static final String MAGIC = "ajimi-dictionary";
  private static final String HEADER = MAGIC + " 2";

  /** A dictionary with no other lines is written as format 1, which older releases read too. */
  private static final Set<Verb> FORMAT_1 =
      EnumSet.of(Verb.COMMENT, Verb.NAME, Verb.REJECTED, Verb.APART);

  private DictionaryText() {}

  public static String of(DictionarySnapshot snapshot) {
    boolean old = snapshot.lines().stream().allMatch(line -> FORMAT_1.contains(line.verb()));
    var text = new StringBuilder(old ? MAGIC + " 1" : HEADER).append('\n');
    for (DictionaryLine entry : snapshot.lines()) {
      text.append(format(entry)).append('\n');
    }
    return text.toString();
  }

  static String format(DictionaryLine entry) {
    if (entry.verb() == Verb.COMMENT) {
      return "#" + entry.name();
    }
    String line = entry.verb().word() + "\t" + entry.name();
    return entry.other().isEmpty() ? line : line + "\t" + entry.other();
  }

  /** The file is only named in problems. */
  public static DictionarySnapshot parse(String text, Path file) {
    List<DictionaryLine> entries = new ArrayList<>();
    boolean headed = false;
    int number = 0;
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      String line = lines.next().strip();
      number++;
      try {
        if (line.startsWith("#") || headed && !line.isEmpty()) {
          entries.add(parseLine(line));
        } else if (!line.isEmpty()) {
          checkHeader(line);
          headed = true;
        }
      } catch (Problem e) {
        throw e.in(file, number);
      }
    }
    if (!headed) {
      throw notADictionary().in(file);
    }
    return new DictionarySnapshot(entries);
  }

  private static void checkHeader(String line) {
    if (!line.startsWith(MAGIC)) {
      throw notADictionary();
    }
    if (!Set.of("1", "2").contains(line.substring(MAGIC.length()).strip())) {
      throw Problem.of(
          "this Ajimi reads \"%s\", not \"%s\". Use a newer Ajimi.",
          "この Ajimi が読めるのは「%s」で、「%s」は読めません。新しい Ajimi を使ってください。", HEADER, line);
    }
  }

  private static Problem notADictionary() {
    return Problem.of(
        "a dictionary starts with the line \"%s\".", "辞書の先頭行は「%s」でなければなりません。", HEADER);
  }

  static DictionaryLine parseLine(String line) {
    if (line.startsWith("#")) {
      return new DictionaryLine(Verb.COMMENT, line.substring(1), "");
    }
    String[] fields = line.split("\t");
    return switch (Headers.key(fields[0]) + fields.length) {
      case "name2" -> DictionaryLine.name(fields[1], "");
      case "name3" -> DictionaryLine.name(fields[1], fields[2]);
      case "rejected2" -> DictionaryLine.rejected(fields[1]);
      case "apart3" -> DictionaryLine.apart(fields[1], fields[2]);
      case "broader3" -> DictionaryLine.broader(fields[1], fields[2]);
      case "reading3" -> DictionaryLine.reading(fields[1], fields[2]);
      case "starter2" -> starter(fields[1].strip(), line);
      default -> throw unreadable(line);
    };
  }

  private static DictionaryLine starter(String edition, String line) {
    if (!edition.matches("[1-9]\\d{0,3}")) {
      throw unreadable(line);
    }
    return DictionaryLine.starter(Integer.parseInt(edition));
  }

  private static Problem unreadable(String line) {
    if (line.startsWith("<<<<<<<")) {
      return Problem.of(
          "git left a conflict here. Keep the lines you want and delete its marks.",
          "git の競合が残っています。必要な行を残し、競合マーカーを削除してください。");
    }
    return Problem.of(
        "write \"name\", \"rejected\", \"apart\", \"broader\" or \"reading\", then each name after a tab.",
        "「name」「rejected」「apart」「broader」「reading」のいずれかに続けて、名前をタブ区切りで書いてください。");
  }
}
