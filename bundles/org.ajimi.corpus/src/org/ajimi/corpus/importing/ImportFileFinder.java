package org.ajimi.corpus.importing;

import static org.ajimi.core.Language.say;

import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;

/** Looks through files and folders for what to read, and takes each file once. */
final class ImportFileFinder {
  private static final int DEPTH = 3;

  private final List<CorpusReader> readers;
  private final PlainTableReader plain;
  private final Progress progress;
  private final List<Dataset> datasets = new ArrayList<>();
  private final Map<CorpusReader, List<Path>> together = new HashMap<>();
  private final Set<Path> taken = new HashSet<>();
  private final List<Problem> passedOver = new ArrayList<>();

  ImportFileFinder(List<CorpusReader> readers, PlainTableReader plain, Progress progress) {
    this.readers = readers;
    this.plain = plain;
    this.progress = progress;
    progress.begin(say("Looking at the files", "ファイルを確認中"), 0);
  }

  List<Dataset> datasets() {
    return datasets;
  }

  List<Problem> passedOver() {
    return passedOver;
  }

  void add(Path path) {
    if (Files.notExists(path)) {
      throw Problem.with(path, new NoSuchFileException(path.toString()));
    }
    if (!Files.isDirectory(path)) {
      take(recognise(path).orElseGet(() -> new Dataset(plain, List.of(path))));
      return;
    }
    int before = passedOver.size();
    if (!addFolder(path, 0)) {
      throw passedOver.size() > before
          ? passedOver.get(before)
          : Problem.of(
                  "the folder has no JSON Lines, CSV, TSV or Excel file, and no corpus that Ajimi knows.",
                  "フォルダーに JSON Lines、CSV、TSV、Excel のファイルも、Ajimi が対応するコーパスもありません。")
              .in(path);
    }
  }

  /** Only a folder with nothing to read is searched deeper, and there no plain table counts. */
  private boolean addFolder(Path folder, int depth) {
    List<Path> folders = new ArrayList<>();
    List<Dataset> found = new ArrayList<>();
    Set<Path> claimed = new HashSet<>();
    for (Path entry : Folders.list(folder)) {
      if (entry.getFileName().toString().startsWith(".") || claimed.contains(entry)) {
        continue;
      }
      if (Files.isDirectory(entry)) {
        folders.add(entry);
      } else {
        inFolder(entry, depth == 0)
            .ifPresent(
                dataset -> {
                  found.add(dataset);
                  claimed.addAll(dataset.files());
                });
      }
    }
    takeAll(found);
    boolean any = !found.isEmpty();
    if (!any && depth < DEPTH) {
      for (Path inner : folders) {
        any |= Files.isReadable(inner) && addFolder(inner, depth + 1);
      }
    }
    return any;
  }

  private Optional<Dataset> inFolder(Path file, boolean tables) {
    try {
      return recognise(file)
          .or(
              () ->
                  Optional.of(new Dataset(plain, plain.recognise(file)))
                      .filter(table -> tables && !table.files().isEmpty()));
    } catch (Problem e) {
      passedOver.add(e);
      return Optional.empty();
    }
  }

  /** The tables beside a corpus of several files are its categories, users and the like. */
  private void takeAll(List<Dataset> found) {
    Optional<Dataset> set = found.stream().filter(one -> one.files().size() > 1).findFirst();
    for (Dataset dataset : found) {
      Path file = dataset.files().get(0);
      if (set.isEmpty() || !dataset.isPlain()) {
        take(dataset);
      } else if (found.stream().noneMatch(one -> !one.isPlain() && one.files().contains(file))) {
        passedOver.add(
            Problem.of(
                    "it is no part of the corpus beside it. If it holds recipes, name it on its own.",
                    "同じフォルダーのコーパスの一部ではありません。レシピの表なら、ファイルを直接指定してください。")
                .in(file));
      }
    }
  }

  private Optional<Dataset> recognise(Path file) {
    progress.advance(1);
    for (CorpusReader reader : Files.isRegularFile(file) ? readers : List.<CorpusReader>of()) {
      List<Path> files = reader.recognise(file);
      if (!files.isEmpty()) {
        return Optional.of(new Dataset(reader, files));
      }
    }
    return Optional.empty();
  }

  private void take(Dataset dataset) {
    CorpusReader reader = dataset.reader();
    if (!taken.add(dataset.files().get(0).toAbsolutePath().normalize())) {
      return;
    }
    if (!reader.readsTogether()) {
      datasets.add(dataset);
      return;
    }
    List<Path> files = together.get(reader);
    if (files == null) {
      files = new ArrayList<>();
      together.put(reader, files);
      datasets.add(new Dataset(reader, files));
    }
    files.addAll(dataset.files());
  }
}
