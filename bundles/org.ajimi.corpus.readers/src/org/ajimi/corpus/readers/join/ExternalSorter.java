package org.ajimi.corpus.readers.join;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.ajimi.core.Io;
import org.ajimi.core.OrderedParallelTasks;
import org.ajimi.core.Problem;
import org.ajimi.corpus.readers.bytes.Utf8Fields;

/**
 * An external merge sort by key. While one run fills, another thread sorts the one before and adds
 * it to the spill, so memory holds two runs and then a small buffer for each.
 */
final class ExternalSorter implements AutoCloseable {
  private final int runBytes;
  private final Supplier<FileChannel> spill;
  private final List<SortRunReader> readers = new ArrayList<>();
  private Optional<FileChannel> file = Optional.empty();
  private SortRun filling = new SortRun();
  private CompletableFuture<SortRun> spare = CompletableFuture.completedFuture(new SortRun());
  private long spilled;

  ExternalSorter(int runBytes, Supplier<FileChannel> spill) {
    this.runBytes = runBytes;
    this.spill = spill;
  }

  void add(SortEntry.Origin origin, Utf8Fields row, int key, int values) {
    filling.add(origin, row, key, values);
    if (filling.size() >= runBytes) {
      FileChannel channel = file.orElseGet(spill);
      file = Optional.of(channel);
      SortRun full = filling;
      filling = awaitSpare();
      readers.add(new SortRunReader(channel, spilled, spilled + full.size()));
      spilled += full.size();
      spare =
          CompletableFuture.supplyAsync(
              () -> write(full, channel), task -> new Thread(task, "Sorting rows").start());
    }
  }

  private static SortRun write(SortRun run, FileChannel channel) {
    var out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 18);
    Io.runUnchecked(() -> run.drainTo(out));
    return run;
  }

  private SortRun awaitSpare() {
    try {
      return OrderedParallelTasks.join(spare);
    } catch (UncheckedIOException e) {
      throw failure(e.getCause());
    }
  }

  /** Gives every entry by key, each valid only during the call, and says when a key is done. */
  void drain(Consumer<SortEntry> entries, Runnable keyDone) {
    try {
      var queue = start();
      while (!queue.isEmpty()) {
        SortRunReader reader = queue.remove();
        byte[] key = reader.key();
        boolean more;
        do {
          entries.accept(reader.entry());
          reader.skip();
          more = reader.load();
        } while (more && reader.entry().hasKey(key));
        if (more) {
          reader.mark();
          queue.add(reader);
        }
        if (queue.isEmpty() || !queue.element().entry().hasKey(key)) {
          keyDone.run();
        }
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private PriorityQueue<SortRunReader> start() throws IOException {
    var last = new ByteArrayOutputStream(filling.size());
    filling.drainTo(last);
    awaitSpare();
    filling = new SortRun();
    spare = CompletableFuture.completedFuture(filling);
    readers.add(new SortRunReader(last.toByteArray()));
    var queue = new PriorityQueue<SortRunReader>(SortRunReader::compareTo);
    for (SortRunReader reader : readers) {
      if (reader.load()) {
        reader.mark();
        queue.add(reader);
      }
    }
    return queue;
  }

  private static Problem failure(IOException cause) {
    return Problem.of(
        "The import's working file in the project's cache folder failed: %s. It needs about as much free space as the corpus.",
        "プロジェクトの cache フォルダーの作業ファイルでエラーが発生しました: %s。コーパスと同程度の空き容量が必要です。", cause.getMessage());
  }

  @Override
  public void close() {
    spare.handle((run, failure) -> true).join();
    try {
      if (file.isPresent()) {
        file.get().close();
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }
}
