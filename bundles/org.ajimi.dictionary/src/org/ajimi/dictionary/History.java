package org.ajimi.dictionary;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.tables.TextFiles;

/**
 * The changes that can be undone and redone, one file each, so that the window and the commands
 * share them and an edit writes only its own. Use it under the dictionary's lock.
 */
record History(Path folder) {
  private static final int KEPT = 500;

  /** A pile of changes. */
  enum Side {
    UNDO,
    REDO;

    Side opposite() {
      return this == UNDO ? REDO : UNDO;
    }
  }

  Optional<Change> top(Side side) {
    return last(side).map(History::read);
  }

  /** As {@link #top}, without reading a long change. */
  Optional<String> label(Side side) {
    return last(side).flatMap(History::firstLine);
  }

  void pop(Side side) {
    last(side).ifPresent(Folders::delete);
  }

  void clear(Side side) {
    files(side).forEach(Folders::delete);
  }

  void push(Side side, Change change) {
    var text = new StringBuilder(change.label().replaceAll("\\R", " ")).append('\n');
    change.removed().forEach(line -> text.append('-').append(DictionaryText.line(line) + '\n'));
    change.added().forEach(line -> text.append('+').append(DictionaryText.line(line) + '\n'));
    List<Path> files = files(side);
    long number = files.isEmpty() ? 1 : number(files.get(files.size() - 1)) + 1;
    AtomicFile.write(
        Folders.create(folder).resolve(String.format(Locale.ROOT, "%s-%09d", side, number)),
        out -> out.write(text.toString().getBytes(StandardCharsets.UTF_8)));
    files.subList(0, Math.max(0, files.size() + 1 - KEPT)).forEach(Folders::delete);
  }

  private static long number(Path file) {
    return Long.parseLong(file.getFileName().toString().split("-")[1]);
  }

  private Optional<Path> last(Side side) {
    return files(side).stream().max(Path::compareTo);
  }

  private List<Path> files(Side side) {
    var name = Pattern.compile(side + "-\\d{9}").asMatchPredicate();
    return Folders.list(folder).stream()
        .filter(f -> name.test(f.getFileName().toString()))
        .toList();
  }

  private static Optional<String> firstLine(Path file) {
    try (var lines = Files.lines(file)) {
      return lines.findFirst();
    } catch (IOException takenByAnotherProcess) {
      return Optional.empty();
    }
  }

  private static Change read(Path file) {
    List<String> lines = TextFiles.lines(file);
    return new Change(firstLine(file).orElse(""), signed(lines, "-"), signed(lines, "+"));
  }

  private static List<Statement> signed(List<String> lines, String sign) {
    return lines.stream()
        .skip(1)
        .filter(line -> line.startsWith(sign))
        .map(line -> DictionaryText.statement(line.substring(1)))
        .toList();
  }
}
