package org.ajimi.ui.tests;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Display;

/**
 * Asks the UI thread for a sign of life every few milliseconds, and keeps its longest silence. The
 * thread's CPU time tells a stall of its own making from one that a busy machine or the garbage
 * collector caused.
 */
final class Watchdog implements AutoCloseable {
  /** With the stacks that were sampled meanwhile. */
  record Stall(double millis, double cpuMillis, long gcMillis, List<StackTraceElement[]> stacks) {
    static final Stall NONE = new Stall(0, 0, 0, List.of());

    /** Where the thread was found most often. */
    String place() {
      return stacks.stream()
          .collect(Collectors.groupingBy(Stall::place, Collectors.counting()))
          .entrySet()
          .stream()
          .max(Map.Entry.comparingByValue())
          .map(Map.Entry::getKey)
          .orElse("");
    }

    /** The innermost frame, and then the innermost few of Ajimi's own. */
    private static String place(StackTraceElement[] stack) {
      return Stream.concat(
              Stream.of(stack).limit(1).map(frame -> frame.getMethodName()),
              Stream.of(stack)
                  .filter(
                      frame ->
                          frame.getClassName().startsWith("org.ajimi") && frame.getLineNumber() > 0)
                  .limit(4)
                  .map(frame -> frame.getFileName() + ":" + frame.getLineNumber()))
          .collect(Collectors.joining(" < "));
    }
  }

  private static final int PAUSE_MILLIS = 5;
  private static final int SAMPLE_MILLIS = 15;

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final Display display;
  private final AtomicReference<Stall> longest = new AtomicReference<>(Stall.NONE);
  private volatile boolean closed;

  Watchdog(Display display) {
    this.display = display;
    var thread = new Thread(new FutureTask<>(this::watch), "watchdog");
    thread.setDaemon(true);
    thread.start();
  }

  /** The longest since the last call. */
  Stall take() {
    return longest.getAndSet(Stall.NONE);
  }

  private Void watch() throws InterruptedException {
    Thread ui = display.getThread();
    while (!closed) {
      var answered = new CountDownLatch(1);
      List<StackTraceElement[]> samples = new ArrayList<>();
      long cpu = threads.getThreadCpuTime(ui.getId());
      long gc = collecting();
      long start = System.nanoTime();
      display.asyncExec(answered::countDown);
      while (!answered.await(SAMPLE_MILLIS, TimeUnit.MILLISECONDS)) {
        samples.add(ui.getStackTrace());
      }
      var stall =
          new Stall(
              (System.nanoTime() - start) / 1e6,
              (threads.getThreadCpuTime(ui.getId()) - cpu) / 1e6,
              collecting() - gc,
              samples);
      longest.updateAndGet(old -> stall.millis > old.millis ? stall : old);
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PAUSE_MILLIS));
    }
    return null;
  }

  private static long collecting() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(bean -> bean.getCollectionTime())
        .sum();
  }

  @Override
  public void close() {
    closed = true;
  }
}
