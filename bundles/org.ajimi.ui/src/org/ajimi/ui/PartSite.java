package org.ajimi.ui;

import static org.ajimi.core.Language.say;

import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ajimi.core.Cancelled;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.project.Project;
import org.ajimi.ui.layout.PartStacks;
import org.ajimi.ui.widgets.EmptyState;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.e4.core.commands.EHandlerService;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.modeling.ESelectionService;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;

/** What a view is built into and from. Each build of the view gets a new one. */
@SuppressWarnings("restriction")
public final class PartSite {
  private final PartHost host;
  private final Project project;
  private final Composite body;
  private final Composite toolbar;
  private final int generation;

  PartSite(PartHost host, Project project, Composite body, Composite toolbar) {
    this.host = host;
    this.project = project;
    this.body = body;
    this.toolbar = toolbar;
    generation = host.generation;
    body.setData(PartSite.class.getName(), this);
  }

  /** The site of the view that a control is in; none for a dialog's. */
  public static Optional<PartSite> of(Control control) {
    return Stream.iterate(control, each -> !(each instanceof Shell), Control::getParent)
        .map(each -> each.getData(PartSite.class.getName()))
        .filter(PartSite.class::isInstance)
        .map(PartSite.class::cast)
        .findFirst();
  }

  /** Whether a control may take the focus unasked: its view is the active one. */
  public static boolean isActive(Control control) {
    return of(control).filter(site -> site.host.isActive()).isPresent();
  }

  public Workspace workspace() {
    return host.workspace;
  }

  public WidgetFactory widgets() {
    return host.workspace.widgets();
  }

  public Project project() {
    return project;
  }

  public MPart part() {
    return host.part;
  }

  /** The view's area, which one child fills. */
  public Composite body() {
    return body;
  }

  Composite toolbar() {
    return toolbar;
  }

  /** Makes room at the right of the tabs for one more control, whose parent this returns. */
  public Composite toolbarSlot() {
    ((GridLayout) toolbar.getLayout()).numColumns++;
    toolbar.requestLayout();
    return toolbar;
  }

  /** Adds a button to the toolbar. */
  public Button button(String text, Runnable action) {
    return widgets().button(toolbarSlot(), text, action);
  }

  /** Works in the background, and then fills the body with the result or the failure. */
  public <T> void load(String title, Function<Progress, T> work, Consumer<T> build) {
    load(title, work, build, this::explain);
  }

  /** Likewise, for a view that can say more about a failure. */
  public <T> void load(
      String title, Function<Progress, T> work, Consumer<T> build, Consumer<Throwable> failed) {
    workspace()
        .jobs()
        .run(
            body,
            title,
            work,
            result -> refill(() -> build.accept(result)),
            failure -> refill(() -> failed.accept(failure)));
  }

  private void refill(Runnable filling) {
    WidgetFactory.refill(body, filling);
    host.focusIfActive();
  }

  /** Fills the body with why it could not be loaded, and a button to try again. */
  public EmptyState explain(Throwable failure) {
    return emptyState(
            say("This could not be shown", "表示できませんでした"),
            failure instanceof Cancelled ? say("Cancelled.", "中止しました。") : Problem.describe(failure))
        .addButton(say("Try again", "再試行"), this::reload);
  }

  public void explainMissingBundle(Problem fault) {
    emptyState(say("A bundle is missing", "バンドルがありません"), Problem.describe(fault));
  }

  public EmptyState emptyState(String heading, String explanation) {
    return new EmptyState(body, widgets(), heading, explanation);
  }

  /** Discards what the view shows and keeps. It is built again once it is in front. */
  public void reload() {
    host.reload();
  }

  /** Reloads at each event of one of the {@link Topics}. */
  public void reloadOn(String topic) {
    workspace().on(topic, body, this::reload);
  }

  /** Builds the view again at each event, with what is typed and selected in it. */
  public void refreshOn(String topic) {
    workspace().on(topic, body, host::rebuildKeepingInputs);
  }

  /** For a view of what other people change: it is read afresh each time that its tab is chosen. */
  public void reloadWhenChosen() {
    host.reloadsWhenCovered = true;
  }

  /**
   * Keeps a result for the builds that follow a change of appearance. What is typed and selected is
   * restored without this.
   */
  public <T> void keep(Class<T> type, T result) {
    host.kept.put(type, Objects.requireNonNull(result));
  }

  /** Builds the view again with a new result to keep, unless it has been reloaded meanwhile. */
  public <T> void rebuildWith(Class<T> type, T result) {
    if (generation == host.generation) {
      keep(type, result);
      host.rebuild();
    }
  }

  public <T> Optional<T> kept(Class<T> type) {
    return Optional.ofNullable(host.kept.get(type)).map(type::cast);
  }

  void select(RecipeSelection selection) {
    host.hasSelected = true;
    host.part.getContext().get(ESelectionService.class).setSelection(selection);
    if (PartStacks.isInFront(host.part)) {
      workspace().followUnlessActiveViewSelects(selection);
    }
  }

  /** Calls the listener with what is chosen now, and then whenever a view chooses another. */
  public void onSelection(Consumer<RecipeSelection> listener) {
    Runnable tell = () -> listener.accept(workspace().selection());
    workspace().on(Topics.SELECTION, body, tell);
    tell.run();
  }

  /**
   * Handles one of the {@link Commands} while this view is active and the owner lives. A later call
   * for the same owner only takes the command back from another.
   */
  public void onCommand(String command, Widget owner, BooleanSupplier enabled, Runnable action) {
    EHandlerService handlers = host.part.getContext().get(EHandlerService.class);
    if (owner.getData(command) == null) {
      var handler = new Handler(owner, enabled, action);
      owner.setData(command, handler);
      owner.addListener(SWT.Dispose, event -> handlers.deactivateHandler(command, handler));
    }
    handlers.activateHandler(command, owner.getData(command));
  }

  private record Handler(Widget owner, BooleanSupplier enabled, Runnable action) {
    @CanExecute
    boolean canExecute() {
      return enabled.getAsBoolean();
    }

    /** Later, since the action may dispose of the control that the key was pressed in. */
    @Execute
    void execute(Display display) {
      display.asyncExec(
          () -> {
            if (!owner.isDisposed()) {
              action.run();
            }
          });
    }
  }
}
