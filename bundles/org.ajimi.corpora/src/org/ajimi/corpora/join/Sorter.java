package org.ajimi.corpora.join;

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
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.ajimi.core.Problem;
import org.ajimi.corpora.bytes.Fields;

/**
 * An external merge sort by key. While one run fills, another thread sorts the one before and adds
 * it to the spill, so memory holds two runs and then a small buffer for each.
 */
final class Sorter implements AutoCloseable {
  private final int runBytes;
  private final Supplier<FileChannel> spill;
  private final List<RunReader> readers = new ArrayList<>();
  private Optional<FileChannel> file = Optional.empty();
  private Run filling = new Run();
  private CompletableFuture<Run> spare = CompletableFuture.completedFuture(new Run());
  private long spilled;

  Sorter(int runBytes, Supplier<FileChannel> spill) {
    this.runBytes = runBytes;
    this.spill = spill;
  }

  void add(Entry.Origin origin, Fields row, int key, int values) {
    filling.add(origin, row, key, values);
    if (filling.size() >= runBytes) {
      FileChannel channel = file.orElseGet(spill);
      file = Optional.of(channel);
      Run full = filling;
      filling = awaitSpare();
      readers.add(new RunReader(channel, spilled, spilled + full.size()));
      spilled += full.size();
      spare =
          CompletableFuture.supplyAsync(
              () -> write(full, channel), task -> new Thread(task, "Sorting rows").start());
    }
  }

  private static Run write(Run run, FileChannel channel) {
    try {
      run.drainTo(new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 18));
      return run;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Run awaitSpare() {
    try {
      return spare.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof UncheckedIOException cause ? failure(cause.getCause()) : e;
    }
  }

  /** Gives every entry by key, each valid only during the call, and says when a key is done. */
  void drain(Consumer<Entry> entries, Runnable keyDone) {
    try {
      var queue = start();
      while (!queue.isEmpty()) {
        RunReader reader = queue.remove();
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

  private PriorityQueue<RunReader> start() throws IOException {
    var last = new ByteArrayOutputStream(filling.size());
    filling.drainTo(last);
    awaitSpare();
    filling = new Run();
    spare = CompletableFuture.completedFuture(filling);
    readers.add(new RunReader(last.toByteArray()));
    var queue = new PriorityQueue<RunReader>(RunReader::compareTo);
    for (RunReader reader : readers) {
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
