package org.ajimi.corpus.search;

import static org.ajimi.core.Language.say;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.Io;
import org.ajimi.core.OrderedParallelTasks;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusBlock;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.NoLockFactory;
import org.apache.lucene.util.IOUtils;

/**
 * Keeps one small index for each block of the corpus, named by the block's stamp. An index is
 * written once, in order, so a document's number is its recipe's; an import costs only the blocks
 * that it touched; and processes need no lock, since a finished index is renamed into place.
 */
final class IndexShards {
  private static final double BUFFER_MEGABYTES = 128;

  private final Corpus corpus;
  private final Path folder;

  IndexShards(Corpus corpus) {
    this.corpus = corpus;
    folder = Folders.create(corpus.project().cache("search"));
  }

  Path folder() {
    return folder;
  }

  /** Opens the blocks' indexes, first building those that are missing or damaged. */
  List<DirectoryReader> open(List<CorpusBlock> blocks, Progress progress) throws IOException {
    removeOthersThan(blocks);
    Map<Integer, DirectoryReader> readers = new TreeMap<>();
    List<CorpusBlock> missing = new ArrayList<>();
    try {
      for (CorpusBlock block : blocks) {
        if (!Files.exists(path(block))) {
          missing.add(block);
          continue;
        }
        try {
          readers.put(block.number(), open(block));
        } catch (IOException damaged) {
          corpus.project().deleteCached(path(block));
          missing.add(block);
        }
      }
      build(missing, progress);
      for (CorpusBlock block : missing) {
        readers.put(block.number(), open(block));
      }
    } catch (IOException | RuntimeException e) {
      IOUtils.closeWhileHandlingException(readers.values());
      throw e;
    }
    return List.copyOf(readers.values());
  }

  private DirectoryReader open(CorpusBlock block) throws IOException {
    return DirectoryReader.open(new CheckedDirectory(path(block)));
  }

  /** Whether a read of an index that {@link #open} gave has failed. */
  static boolean isDamaged(DirectoryReader shard) {
    return shard.directory() instanceof CheckedDirectory checked && checked.isDamaged();
  }

  /** Closes a damaged index, and gives the one that is built in its place. */
  DirectoryReader rebuild(DirectoryReader damaged, CorpusBlock block, Progress progress)
      throws IOException {
    damaged.close();
    corpus.project().deleteCached(path(block));
    build(List.of(block), progress);
    return open(block);
  }

  private void build(List<CorpusBlock> blocks, Progress progress) {
    if (blocks.isEmpty()) {
      return;
    }
    progress.begin(
        say("Indexing recipes for search", "検索用の索引を作成中"),
        blocks.stream().mapToLong(CorpusBlock::size).sum());
    try (var builds = new OrderedParallelTasks<Path>(built -> {})) {
      blocks.forEach(block -> builds.submit(() -> build(block, progress)));
      builds.finish();
    }
  }

  private Path build(CorpusBlock block, Progress progress) {
    Path path = path(block);
    Path draft = AtomicFile.draftOf(path);
    try {
      write(block, draft, progress);
      CheckedDirectory.writeChecksums(draft, path);
      AtomicFile.move(draft, path);
      return path;
    } catch (IOException e) {
      if (Files.exists(path)) {
        return path; // Another process was quicker.
      }
      throw Problem.with(path, e);
    } catch (UncheckedIOException e) {
      throw Problem.with(path, e.getCause());
    } finally {
      Folders.delete(draft);
    }
  }

  private void write(CorpusBlock block, Path draft, Progress progress) throws IOException {
    var config =
        new IndexWriterConfig(null)
            .setMergePolicy(NoMergePolicy.INSTANCE)
            .setRAMBufferSizeMB(BUFFER_MEGABYTES)
            .setCommitOnClose(false);
    var documents = new IndexDocuments();
    try (var directory = FSDirectory.open(draft, NoLockFactory.INSTANCE);
        var writer = new IndexWriter(directory, config)) {
      corpus.forEachIn(
          block,
          progress,
          stored -> Io.runUnchecked(() -> writer.addDocument(documents.of(stored.recipe()))));
      writer.commit();
    }
  }

  private void removeOthersThan(List<CorpusBlock> blocks) {
    List<Path> current = blocks.stream().map(this::path).toList();
    for (Path path : Folders.list(folder)) {
      if (!current.contains(path) && !AtomicFile.isBeingWritten(path)) {
        try {
          corpus.project().deleteCached(path);
        } catch (Problem stillOpen) {
          continue; // Windows keeps an index that a window is reading; a later visit removes it.
        }
      }
    }
  }

  private Path path(CorpusBlock block) {
    return folder.resolve(
        "v" + IndexDocuments.LAYOUT + "-" + block.number() + "-" + Long.toHexString(block.stamp()));
  }
}
