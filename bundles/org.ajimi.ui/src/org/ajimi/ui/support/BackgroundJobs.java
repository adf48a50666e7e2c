package org.ajimi.ui.support;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ajimi.core.Cancelled;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.ProgressMeter;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;

/**
 * Runs work away from the UI thread and brings its result back. Call it on the UI thread. A job
 * belongs to a widget: when that is disposed the job is cancelled and nothing comes back.
 */
public final class BackgroundJobs {
  private static final long VISIBLE_AFTER_NANOS = TimeUnit.MILLISECONDS.toNanos(300);

  private record Running(Control owner, ProgressMeter meter, long started) {}

  private final Display display;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<Running> running = new ArrayList<>();
  private Runnable watcher = () -> {};

  public BackgroundJobs(Display display) {
    this.display = display;
  }

  /** Shows a failure in a dialog. */
  public <T> ProgressMeter run(
      Control owner, String title, Function<Progress, T> work, Consumer<T> done) {
    return run(owner, title, work, done, failure -> report(owner, failure));
  }

  /** Exactly one of the two callbacks runs. A cancelled job fails with {@link Cancelled}. */
  public <T> ProgressMeter run(
      Control owner,
      String title,
      Function<Progress, T> work,
      Consumer<T> done,
      Consumer<Throwable> failed) {
    var job = new Running(owner, new ProgressMeter(title), System.nanoTime());
    Listener cancel = event -> job.meter.cancel();
    owner.addListener(SWT.Dispose, cancel);
    running.add(job);
    watcher.run();
    Consumer<Runnable> finish =
        callback ->
            display.asyncExec(
                () -> {
                  running.remove(job);
                  if (!owner.isDisposed()) {
                    owner.removeListener(SWT.Dispose, cancel);
                    callback.run();
                  }
                });
    threads.execute(
        () -> {
          Runnable callback;
          try {
            T result = work.apply(job.meter);
            callback = () -> done.accept(result);
          } catch (RuntimeException | LinkageError | VirtualMachineError failure) {
            callback = () -> failed.accept(failure);
          }
          if (!display.isDisposed()) {
            finish.accept(callback);
          }
        });
    return job.meter;
  }

  /** A short save that outlives its widget. Closing the window waits for it. */
  public void runToEnd(Runnable work) {
    threads.execute(
        () -> {
          try {
            work.run();
          } catch (Problem e) {
            display.asyncExec(
                () ->
                    MessageDialog.openError(
                        display.getActiveShell(),
                        "Ajimi",
                        LegacyActionTools.escapeMnemonics(Problem.describe(e))));
          }
        });
  }

  public static void report(Control owner, Throwable failure) {
    if (!(failure instanceof Cancelled)) {
      if (System.getenv("AJIMI_DEBUG") != null) {
        failure.printStackTrace();
      }
      MessageDialog.openError(
          owner.getShell(), "Ajimi", LegacyActionTools.escapeMnemonics(Problem.describe(failure)));
    }
  }

  /** The oldest job that has run long enough to be worth showing. */
  public Optional<ProgressMeter> visible() {
    return running.stream()
        .filter(job -> System.nanoTime() - job.started > VISIBLE_AFTER_NANOS)
        .map(Running::meter)
        .filter(meter -> !meter.isCancelled())
        .findFirst();
  }

  public boolean isIdle() {
    return running.isEmpty();
  }

  /** Whether no job belongs to this container or to a control in it. */
  public boolean isIdleWithin(Composite container) {
    return running.stream()
        .filter(job -> !job.owner.isDisposed())
        .flatMap(job -> Stream.iterate(job.owner, Objects::nonNull, Control::getParent))
        .noneMatch(container::equals);
  }

  /** Is told whenever a job starts. */
  public void watch(Runnable listener) {
    watcher = listener;
  }

  /** Cancels every job and gives them a while to stop. */
  public void close() {
    running.forEach(job -> job.meter.cancel());
    threads.shutdown();
    try {
      threads.awaitTermination(10, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
