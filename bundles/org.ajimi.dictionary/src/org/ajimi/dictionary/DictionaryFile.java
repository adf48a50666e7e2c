package org.ajimi.dictionary;

import static org.ajimi.core.Language.say;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.LockFile;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.dictionary.UndoHistory.Direction;
import org.ajimi.project.Project;
import org.ajimi.tables.TextFiles;

/**
 * One of a project's dictionaries. Edits, undo and redo change its open {@link DictionaryDocument}
 * under a lock, and are on disk when their methods return. The document is loaded again if the file
 * has other content, after a change from outside or a failed edit. Any thread may call.
 */
public final class DictionaryFile {

  /** What an edit, an undo or a redo did. */
  public record Revision(
      DictionarySnapshot before, DictionarySnapshot after, DictionaryChange change) {}

  private record Parsed(String text, DictionarySnapshot snapshot) {}

  /** Of each kind, so that the parts of one job do not each parse the same text. */
  private static final Map<DictionaryKind, Parsed> LATEST = new ConcurrentHashMap<>();

  private final Project project;
  private final DictionaryKind kind;
  private final UndoHistory history;
  private volatile Optional<Parsed> last = Optional.empty();

  /** Loaded by the first edit, and used under the lock. */
  private Optional<DictionaryDocument> open = Optional.empty();

  public DictionaryFile(Project project, DictionaryKind kind) {
    this.project = project;
    this.kind = kind;
    history = new UndoHistory(project.folder().resolve("cache").resolve(kind.key() + "-history"));
  }

  public DictionaryKind kind() {
    return kind;
  }

  /** It does not exist until the first edit. */
  public Path path() {
    return project.folder().resolve("dictionaries").resolve(kind.key() + DictionaryText.ENDING);
  }

  /** The present content. It is the same object for as long as the text is the same. */
  public DictionarySnapshot read() {
    return parsed().snapshot;
  }

  private Parsed parsed() {
    String text = text();
    Parsed parsed =
        last.filter(known -> known.text.equals(text))
            .or(() -> Optional.ofNullable(LATEST.get(kind)).filter(it -> it.text.equals(text)))
            .orElseGet(() -> new Parsed(text, DictionaryText.parse(text, path())));
    last = Optional.of(parsed);
    LATEST.put(kind, parsed);
    return parsed;
  }

  /** The present content, unparsed. */
  public String text() {
    return Files.exists(path()) ? TextFiles.read(path()) : kind.starterText();
  }

  public Revision apply(DictionaryEdit edit) {
    return locked(
        () -> {
          Revision revision = revise(edit::applyTo);
          if (!revision.change.isEmpty()) {
            history.clear(Direction.REDO);
            history.push(Direction.UNDO, revision.change);
          }
          return revision;
        });
  }

  /** Takes back the last edit, whichever process made it. Later changes to other lines stay. */
  public Revision undo() {
    return step(Direction.UNDO, say("There is nothing to undo.", "元に戻せる操作がありません。"));
  }

  public Revision redo() {
    return step(Direction.REDO, say("There is nothing to redo.", "やり直せる操作がありません。"));
  }

  public Optional<String> undoLabel() {
    return history.label(Direction.UNDO);
  }

  public Optional<String> redoLabel() {
    return history.label(Direction.REDO);
  }

  private Revision step(Direction direction, String whenNone) {
    return locked(
        () -> {
          DictionaryChange latest =
              history.latest(direction).orElseThrow(() -> new Problem(whenNone));
          DictionaryChange back = latest.reversed();
          Revision revision =
              revise(it -> it.replay(back).orElseThrow(() -> skip(direction, latest)));
          history.pop(direction);
          history.push(direction.opposite(), back);
          return revision;
        });
  }

  private Problem skip(Direction direction, DictionaryChange change) {
    history.pop(direction);
    return Problem.of(
        "\"%s\" was passed over, because its names have been changed in %s since.",
        "「%s」は飛ばしました。該当する名前がその後 %s で変更されています。", change.label(), path().getFileName());
  }

  private Revision revise(Function<DictionaryDocument, DictionaryChange> edit) {
    Parsed before = parsed();
    DictionaryDocument document =
        open.filter(it -> it.snapshot().equals(before.snapshot))
            .orElseGet(() -> new DictionaryDocument(before.snapshot));
    open = Optional.of(document);
    DictionaryChange change = edit.apply(document);
    DictionarySnapshot after = document.snapshot();

    if (change.isEmpty()) {
      return new Revision(before.snapshot, before.snapshot, change);
    }
    String text = DictionaryText.of(after);
    Folders.create(path().getParent());
    AtomicFile.write(
        path(),
        out -> {
          out.write(text.getBytes(StandardCharsets.UTF_8));
          // A text editor takes no lock, so look once more at the last moment.
          if (!text().equals(before.text)) {
            throw Problem.of("it was changed meanwhile. Try again.", "保存中に変更されました。もう一度試してください。")
                .in(path());
          }
        });
    project.backups().noteChange();
    last = Optional.of(new Parsed(text, after));
    return new Revision(before.snapshot, after, change);
  }

  private Revision locked(Supplier<Revision> work) {
    Path file = project.cache(kind.key() + ".lock");
    try (var lock = LockFile.open(file)) {
      lock.lock(Progress.NONE);
      return work.get();
    } catch (IOException e) {
      throw Problem.with(file, e);
    }
  }
}
