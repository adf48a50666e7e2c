package org.ajimi.ui;

import static org.ajimi.core.Language.say;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ajimi.project.Project;
import org.ajimi.ui.layout.PartStacks;
import org.ajimi.ui.layout.ViewStackRenderer;
import org.ajimi.ui.widgets.ControlStates;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.e4.ui.workbench.modeling.ESelectionService;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/** Decides when a view's controls are built and disposed, and keeps what outlasts them. */
final class PartHost {
  private static final int BUSY_MILLIS = 100;

  /** The tag of a part that scrolls when it has less than this room, at the usual text size. */
  private static final String LARGE_TAG = "large";

  private static final Point LARGE = new Point(880, 520);
  private static final int BAR = 16;

  final MPart part;
  final Workspace workspace;

  /** What {@link PartSite#keep} was given, by class. */
  final Map<Class<?>, Object> kept = new HashMap<>();

  /** Counts how often that was discarded. */
  int generation;

  boolean reloadsWhenCovered;
  boolean hasSelected;

  private final Composite parent;
  private final Consumer<PartSite> builder;
  private final Runnable refresh = this::refresh;
  private Optional<PartSite> site = Optional.empty();
  private ControlStates states = new ControlStates();
  private Optional<Control> lastFocused = Optional.empty();
  private boolean outdated;
  private boolean rebuildWanted;

  PartHost(Composite parent, MPart part, Workspace workspace, Consumer<PartSite> builder) {
    this.parent = parent;
    this.part = part;
    this.workspace = workspace;
    this.builder = builder;
  }

  void start() {
    // At once, since the project before is about to be closed.
    workspace.on(
        Topics.PROJECT,
        parent,
        () -> {
          if (!site.map(PartSite::project).equals(workspace.project())) {
            if (hasSelected) {
              part.getContext().get(ESelectionService.class).setSelection(RecipeSelection.NONE);
            }
            discard();
            refreshSoon();
          }
        });
    workspace.on(Topics.APPEARANCE, parent, this::rebuildKeepingInputs);
    workspace.on(UIEvents.ElementContainer.TOPIC_SELECTEDELEMENT, parent, this::refreshSoon);
    workspace.on(UIEvents.UIElement.TOPIC_VISIBLE, parent, this::refreshSoon);
    WidgetFactory.filterEvents(
        parent,
        event -> {
          if (event.widget instanceof Control control && WidgetFactory.isWithin(control, parent)) {
            lastFocused = Optional.of(control);
          }
        },
        SWT.FocusIn);
    parent.addListener(SWT.Dispose, event -> discard());
    refresh();
  }

  void reload() {
    outdated = true;
    refreshSoon();
  }

  void rebuildKeepingInputs() {
    rebuildWanted = true;
    refreshSoon();
  }

  void rebuild() {
    clear();
    refreshSoon();
  }

  /** Later, since the event may come from a control of this view, or be one of several. */
  private void refreshSoon() {
    if (!parent.isDisposed()) {
      parent.getDisplay().asyncExec(refresh);
    }
  }

  private void refresh() {
    if (parent.isDisposed()) {
      return;
    }
    if (outdated || reloadsWhenCovered && !PartStacks.isOnTop(part)) {
      discard();
    }
    if (!PartStacks.isInFront(part)) {
      return;
    }
    if (rebuildWanted) {
      site.ifPresent(this::clearKeepingInputs);
    }
    if (site.isEmpty()) {
      workspace.project().ifPresent(this::fill);
    }
  }

  /** Disposing the controls would cancel their jobs, so a scan or the like is waited for. */
  private void clearKeepingInputs(PartSite old) {
    if (workspace.jobs().isIdleWithin(old.body())) {
      if (states.isRestored()) {
        states = new ControlStates(List.of(old.toolbar(), old.body()), lastFocused);
      }
      clear();
    } else {
      parent.getDisplay().timerExec(BUSY_MILLIS, refresh);
    }
  }

  private void discard() {
    outdated = false;
    generation++;
    kept.clear();
    states = new ControlStates();
    clear();
  }

  private void clear() {
    site.ifPresent(old -> old.toolbar().dispose());
    site = Optional.empty();
    WidgetFactory.clear(parent);
  }

  private void fill(Project project) {
    rebuildWanted = false;
    WidgetFactory widgets = workspace.widgets();
    parent.setBackground(widgets.theme().background());
    Composite body =
        part.getTags().contains(LARGE_TAG) ? scrollingBody(widgets) : widgets.container(parent);
    var fresh = new PartSite(this, project, body, ViewStackRenderer.createToolbar(part, widgets));
    site = Optional.of(fresh);
    if (part.isCloseable()) {
      fresh.button(say("Close", "閉じる"), () -> workspace.closeView(part));
    }
    if (!states.isRestored()) {
      states.restoreInto(
          List.of(fresh.toolbar(), body),
          () -> workspace.jobs().isIdleWithin(body),
          this::isActive);
    }
    builder.accept(fresh);
    parent.layout(true, true);
    focusIfActive();
  }

  private Composite scrollingBody(WidgetFactory widgets) {
    var scroller = new ScrolledComposite(parent, SWT.H_SCROLL | SWT.V_SCROLL);
    scroller.setBackground(parent.getBackground());
    Composite frame = widgets.column(scroller);
    Composite body = WidgetFactory.full(widgets.container(frame));
    // GTK lays the bars over the content.
    scroller.addListener(
        SWT.Resize,
        event -> {
          var layout = (GridLayout) frame.getLayout();
          layout.marginBottom = scroller.getSize().x < scroller.getMinWidth() ? BAR : 0;
          layout.marginRight = scroller.getSize().y < scroller.getMinHeight() ? BAR : 0;
          frame.layout();
        });
    scroller.setContent(frame);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    scroller.setMinSize(widgets.theme().scaled(LARGE.x), widgets.theme().scaled(LARGE.y));
    return body;
  }

  /** No view is while a dialog is open, which would lose the keyboard to it. */
  boolean isActive() {
    return workspace.activeView().equals(Optional.of(part))
        && Stream.of(parent.getShell().getShells()).noneMatch(Shell::isVisible);
  }

  void focusIfActive() {
    if (isActive()) {
      focus();
    }
  }

  /** A control within the view that has the focus keeps it. */
  void focus() {
    Control focused = parent.getDisplay().getFocusControl();
    site.map(PartSite::body)
        .filter(
            body -> !WidgetFactory.isWithin(focused, body) || focused.getClass() == Composite.class)
        .ifPresent(Shortcuts::focus);
  }
}
