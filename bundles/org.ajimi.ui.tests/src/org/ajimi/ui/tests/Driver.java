package org.ajimi.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.core.Recipe;
import org.ajimi.project.Project;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.items.PageView;
import org.eclipse.e4.ui.internal.workbench.swt.E4Application;
import org.eclipse.e4.ui.workbench.IWorkbench;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;

/** Runs the real workbench on its own thread, once for all tests, and works it as a user would. */
@SuppressWarnings("restriction")
final class Driver {
  private static Driver shared;

  private final Display display;
  private final Workspace workspace;
  private volatile long idleSince;

  static synchronized Driver window() {
    if (shared == null) {
      shared = new Driver();
    }
    return shared;
  }

  private Driver() {
    BundleContext osgi = FrameworkUtil.getBundle(IApplicationContext.class).getBundleContext();
    var application = osgi.getService(osgi.getServiceReference(IApplicationContext.class));
    var thread = new Thread(new FutureTask<>(() -> new E4Application().start(application)), "ui");
    thread.setDaemon(true);
    thread.start();
    poll("the workbench", () -> osgi.getServiceReference(IWorkbench.class) != null);
    IWorkbench workbench = osgi.getService(osgi.getServiceReference(IWorkbench.class));
    display = Display.findDisplay(thread);
    workspace = workbench.getApplication().getContext().get(Workspace.class);
    await("the window", () -> workspace.shell() != null && workspace.shell().isVisible());
  }

  Workspace workspace() {
    return workspace;
  }

  Display display() {
    return display;
  }

  /** Shows a project, or none, in a perspective. */
  void show(Optional<Project> project, String perspective) {
    run(
        () -> {
          Stream.of(workspace.shell().getShells()).forEach(Shell::dispose);
          workspace.show(project);
          workspace.goTo(perspective);
          workspace.shell().forceActive();
        });
    settle();
  }

  <T> T read(Supplier<T> query) {
    return display.syncCall(query::get);
  }

  void run(Runnable action) {
    display.syncExec(action);
    markBusy();
  }

  void await(String what, BooleanSupplier condition) {
    poll(what, () -> read(condition::getAsBoolean));
  }

  /** Waits until no job has been running for a few turns of the event loop. */
  void settle() {
    int[] quiet = {0};
    await(
        "the jobs to end",
        () -> {
          if (!workspace.jobs().isIdle()) {
            markBusy();
            quiet[0] = -1;
          }
          return ++quiet[0] > 4;
        });
  }

  void markBusy() {
    idleSince = System.nanoTime();
  }

  /** When an input or a job was last seen, in nanoseconds. */
  long idleSince() {
    return idleSince;
  }

  /** The visible controls of the topmost window, in the order of their creation. */
  <C extends Control> List<C> all(Class<C> type) {
    return read(
        () -> {
          Shell top =
              Stream.of(workspace.shell().getShells())
                  .filter(Shell::isVisible)
                  .reduce((a, b) -> b)
                  .orElse(workspace.shell());
          return below(top).filter(type::isInstance).map(type::cast).toList();
        });
  }

  <C extends Control> C find(Class<C> type, Predicate<C> wanted) {
    await("a " + type.getSimpleName(), () -> all(type).stream().anyMatch(wanted));
    return read(() -> all(type).stream().filter(wanted).findFirst().orElseThrow());
  }

  /** The tabs of the stacks in front. */
  List<CTabItem> tabs() {
    return read(
        () ->
            all(CTabFolder.class).stream()
                .flatMap(folder -> Stream.of(folder.getItems()))
                .toList());
  }

  /** Everything that labels and tabs say. */
  String text() {
    return read(
        () ->
            Stream.concat(
                    all(Label.class).stream().map(Label::getText),
                    tabs().stream().map(CTabItem::getText))
                .collect(Collectors.joining("\n")));
  }

  /** The recipes of the last page in the window. */
  List<Recipe> recipesInFront() {
    return read(
        () ->
            all(PageView.class).stream()
                .reduce((a, b) -> b)
                .map(view -> view.page().recipes())
                .orElse(List.of()));
  }

  void awaitText(String part) {
    try {
      await(part, () -> text().contains(part));
    } catch (AssertionError e) {
      throw new AssertionError("No \"" + part + "\" in:\n" + text(), e);
    }
  }

  void press(String button) {
    Button found =
        find(
            Button.class,
            each -> each.getText().replace("&", "").equals(button) && each.isEnabled());
    run(() -> found.notifyListeners(SWT.Selection, new Event()));
    settle();
  }

  /** Clicks the view's tab of this name, or else the last perspective, inner tab or link. */
  void follow(String name) {
    awaitText(name);
    Optional<CTabItem> tab =
        read(() -> tabs().stream().filter(each -> each.getText().equals(name)).findFirst());
    if (tab.isPresent()) {
      Rectangle bounds = read(tab.get()::getBounds);
      click(read(tab.get()::getParent), new Point(bounds.x + 8, bounds.y + 8));
      return;
    }
    Label label =
        read(
            () ->
                all(Label.class).stream()
                    .filter(each -> each.getText().equals(name))
                    .reduce((a, b) -> b)
                    .orElseThrow());
    click(label, new Point(3, 3));
  }

  /** Fills the field that has this hint. */
  void fill(String hint, String text) {
    Text field = find(Text.class, each -> each.getMessage().contains(hint));
    run(() -> field.setText(text));
  }

  /** Fills the field after this label. */
  void enter(String label, String value) {
    Label found = find(Label.class, it -> it.getText().equals(label));
    run(
        () -> {
          List<Control> cells = List.of(found.getParent().getChildren());
          ((Text) cells.get(cells.indexOf(found) + 1)).setText(value);
        });
  }

  void tick(String label) {
    Button box = find(Button.class, it -> it.getText().equals(label));
    run(() -> box.setSelection(!box.getSelection()));
    press(label);
  }

  void pick(Combo combo, int index) {
    run(
        () -> {
          combo.select(index);
          combo.notifyListeners(SWT.Selection, new Event());
        });
    settle();
  }

  /** Makes a choice in the preferences, in either language. */
  void prefer(String label, String option) {
    chord(SWT.MOD1, ',');
    Combo combo = find(Combo.class, each -> each.indexOf(option) >= 0);
    awaitText(label);
    pick(combo, read(() -> combo.indexOf(option)));
    press(read(() -> combo.getShell().getDefaultButton().getText()));
  }

  private Stream<MenuItem> menuBarItems() {
    return Stream.of(workspace.shell().getMenuBar().getItems())
        .map(MenuItem::getMenu)
        .peek(menu -> menu.notifyListeners(SWT.Show, new Event()))
        .flatMap(menu -> Stream.of(menu.getItems()));
  }

  List<String> menuItems() {
    return read(() -> menuBarItems().map(item -> item.getText().split("\t")[0]).toList());
  }

  /** Chooses the item of this name from whichever menu of the menu bar has it. */
  void choose(String name) {
    run(
        () ->
            menuBarItems()
                .filter(item -> item.getText().split("\t")[0].equals(name))
                .findFirst()
                .orElseThrow()
                .notifyListeners(SWT.Selection, new Event()));
    settle();
  }

  void click(Control control, Point at) {
    for (int type : new int[] {SWT.MouseDown, SWT.MouseUp}) {
      var event = new Event();
      event.x = at.x;
      event.y = at.y;
      event.button = 1;
      event.count = 1;
      run(
          () -> {
            if (!control.isDisposed()) {
              control.notifyListeners(type, event);
            }
          });
    }
    settle();
  }

  /** Presses and releases a key through the window system. */
  void post(char character, int keyCode) {
    post(SWT.KeyDown, character, keyCode);
    post(SWT.KeyUp, character, keyCode);
  }

  private void post(int type, char character, int keyCode) {
    Event event = key(character, keyCode);
    event.type = type;
    assertTrue(read(() -> display.post(event)));
    markBusy();
  }

  /** Sends the focused control a key with a modifier. */
  void chord(int modifier, int keyCode) {
    Event event = key('\0', keyCode);
    event.stateMask = modifier;
    run(() -> display.getFocusControl().notifyListeners(SWT.KeyDown, event));
    settle();
  }

  /**
   * A letter goes through the X server, as a person's does. The first that SWT posts to a canvas
   * gives no KeyDown.
   */
  void type(char character) {
    if (character >= 'a' && character <= 'z') {
      execute("xdotool key " + character);
    } else {
      post(character, character);
      settle();
    }
  }

  /** Runs a program that acts on the window. */
  void execute(String command) {
    try {
      assertEquals(
          0, new ProcessBuilder(command.split(" ")).inheritIO().start().waitFor(), command);
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(command, e);
    }
    markBusy();
    settle();
  }

  /** Sends the focused control a key with no release, as an IME or a held key does. */
  void deliver(char character) {
    run(() -> display.getFocusControl().notifyListeners(SWT.KeyDown, key(character, 0)));
    settle();
  }

  private static Event key(char character, int keyCode) {
    var event = new Event();
    event.character = character;
    event.keyCode = keyCode;
    return event;
  }

  private static Stream<Control> below(Control control) {
    Stream<Control> children =
        control instanceof Composite parent ? Stream.of(parent.getChildren()) : Stream.empty();
    return Stream.concat(
        Stream.of(control), children.filter(Control::getVisible).flatMap(Driver::below));
  }

  private static void poll(String what, BooleanSupplier condition) {
    long deadline =
        System.nanoTime() + TimeUnit.SECONDS.toNanos(Long.getLong("ajimi.patience", 60));
    while (!condition.getAsBoolean()) {
      assertTrue(System.nanoTime() < deadline, "Timed out waiting for " + what);
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(15));
    }
  }
}
