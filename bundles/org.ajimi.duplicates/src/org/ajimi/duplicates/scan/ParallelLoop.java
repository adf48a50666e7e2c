package org.ajimi.duplicates.scan;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.ajimi.core.OrderedParallelTasks;
import org.ajimi.core.Progress;

/** A loop on every core, for bodies that keep scratch space between iterations. */
public final class ParallelLoop {
  /** How many indexes a thread takes at a time. */
  private static final int CHUNK = 32;

  /** Progress that is reported at once, so that long loops and huge texts can be cancelled. */
  private static final int LARGE_ADVANCE = 5_000;

  private final AtomicInteger next;
  private final int to;
  private final Progress progress;

  private ParallelLoop(int from, int to, Progress progress) {
    next = new AtomicInteger(from);
    this.to = to;
    this.progress = progress;
  }

  /** Each thread gets its own body, which sees rising indexes and returns the progress it made. */
  public static void loop(int from, int to, Progress progress, Supplier<IntUnaryOperator> bodies) {
    var loop = new ParallelLoop(from, to, progress);
    try (var parallel = new OrderedParallelTasks<Boolean>(done -> {})) {
      for (int i = Runtime.getRuntime().availableProcessors(); i > 0; i--) {
        parallel.submit(() -> loop.work(bodies));
      }
      parallel.finish();
    }
  }

  private boolean work(Supplier<IntUnaryOperator> bodies) {
    try {
      IntUnaryOperator body = bodies.get();
      for (int first = take(); first < to; first = take()) {
        loopHere(first, Math.min(to, first + CHUNK), body);
      }
      return true;
    } finally {
      next.set(to); // One thread's failure stops the others.
    }
  }

  private void loopHere(int from, int end, IntUnaryOperator body) {
    long done = 0;
    for (int i = from; i < end; i++) {
      done += body.applyAsInt(i);
      if (done >= LARGE_ADVANCE) {
        progress.advance(done);
        done = 0;
      }
    }
    progress.advance(done);
  }

  private int take() {
    return next.getAndAdd(CHUNK);
  }
}
