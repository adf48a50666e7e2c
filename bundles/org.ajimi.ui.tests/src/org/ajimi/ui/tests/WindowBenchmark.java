package org.ajimi.ui.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.project.Project;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.items.PageView;
import org.ajimi.ui.items.RecipePage;
import org.ajimi.ui.widgets.RowTable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;

/**
 * Times the window on a project that releng/benchmark/window has prepared. Each time runs from the
 * input to the end of the first paint that shows its result. It is not among the tests.
 */
class WindowBenchmark {
  private static final int LABELS = 500;

  private final Driver ui = Driver.window();
  private final Random random = new Random(1);

  @Test
  void measure() {
    Project project = Project.open(Path.of(System.getProperty("ajimi.project")));
    ui.run(() -> ui.workspace().show(Optional.of(project)));
    RowTable<?> table = ui.find(RowTable.class, rows -> rows.row(0).isPresent());
    ui.run(table::update);
    System.out.printf(
        "| start to first rows | %d ms |%n", ManagementFactory.getRuntimeMXBean().getUptime());
    ui.settle();
    int size = ui.read(table::size);
    try (var watchdog = new Watchdog(ui.display())) {
      report("scroll to a random row", 300, () -> scroll(table, size));
      search(new Corpus(project), table, size);
      label("pairs", "key press to next pair");
      label("titles", "key press to next title");
      Watchdog.Stall stall = watchdog.take();
      System.out.printf(
          "| longest stall | %.0f ms, %.0f ms of CPU time, at %s |%n",
          stall.millis(), stall.cpuMillis(), stall.place());
    }
    ui.show(Optional.empty(), Workspace.WELCOME);
  }

  private void label(String campaign, String what) {
    ui.run(() -> ui.workspace().showCampaign(campaign));
    ui.settle();
    ui.press("a");
    PageView view = ui.find(PageView.class, each -> !each.page().recipes().isEmpty());
    report(what, LABELS, () -> label(view));
    assertTrue(ui.text().contains(LABELS + " of"), ui.text());
    ui.press("Stop labelling");
  }

  private double scroll(RowTable<?> table, int size) {
    // From the first whole row under the header to the last.
    int span =
        ui.read(() -> table.getClientArea().height / (table.heightFor(1) - table.heightFor(0)) - 2);
    int row = span + random.nextInt(size - 2 * span);
    int farthest = row + (row > ui.read(table::selectedIndex) ? -span : span);
    return time(
        table,
        () -> table.select(row),
        () -> table.row(row).isPresent() && table.row(farthest).isPresent());
  }

  /**
   * Words of one to six characters, cut from random recipes so that common ones are common here.
   */
  private void search(Corpus corpus, RowTable<?> table, int size) {
    Text box = ui.find(Text.class, field -> field.getMessage().startsWith("Search"));
    List<Double> counted = new ArrayList<>();
    report(
        "search to first rows",
        300,
        () -> {
          Recipe recipe = corpus.get(random.nextInt(size)).get(0).recipe();
          String text = random.nextBoolean() ? recipe.title() : String.join("", recipe.steps());
          int start = random.nextInt(text.length());
          String word =
              text.substring(start, Math.min(text.length(), start + 1 + random.nextInt(6)));
          Object before = ui.read(() -> table.row(0));
          long began = System.nanoTime();
          double first =
              time(
                  table,
                  () -> box.setText(word),
                  () -> table.size() == 0 || !table.row(0).equals(before));
          while (ui.text().contains("Counting")) {
            LockSupport.parkNanos(1_000_000);
          }
          counted.add((System.nanoTime() - began) / 1e6);
          return first;
        });
    print("search to exact total", counted);
  }

  private double label(PageView view) {
    RecipePage before = ui.read(view::page);
    char key = (char) ('1' + random.nextInt(3));
    return time(view, () -> ui.post(key, key), () -> view.page() != before);
  }

  private double time(Control control, Runnable input, BooleanSupplier shown) {
    var painted = new CompletableFuture<Long>();
    Listener watch =
        event -> {
          if (shown.getAsBoolean()) {
            painted.complete(System.nanoTime());
          }
        };
    long start = System.nanoTime();
    ui.run(
        () -> {
          control.addListener(SWT.Paint, watch);
          input.run();
        });
    long end = painted.orTimeout(30, TimeUnit.SECONDS).join();
    ui.run(() -> control.removeListener(SWT.Paint, watch));
    return (end - start) / 1e6;
  }

  private void report(String what, int times, DoubleSupplier once) {
    List<Double> millis = new ArrayList<>();
    for (int i = 0; i < times; i++) {
      millis.add(once.getAsDouble());
      ui.settle();
    }
    print(what, millis);
  }

  private static void print(String what, List<Double> millis) {
    List<Double> sorted = millis.stream().sorted().toList();
    System.out.printf(
        "| %s | median %.1f ms, 99th percentile %.0f ms, most %.0f ms, of %d |%n",
        what,
        sorted.get(sorted.size() / 2),
        sorted.get((sorted.size() * 99 - 1) / 100),
        sorted.get(sorted.size() - 1),
        sorted.size());
  }
}
