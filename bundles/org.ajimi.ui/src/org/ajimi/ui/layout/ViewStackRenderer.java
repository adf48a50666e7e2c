package org.ajimi.ui.layout;

import static org.ajimi.core.Language.say;

import jakarta.inject.Inject;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.model.application.ui.MElementContainer;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspective;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MStackElement;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.e4.ui.workbench.renderers.swt.StackRenderer;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.layout.RowLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Shell;

/** Eclipse's stack of parts in Ajimi's theme, with the front view's toolbar beside the tabs. */
@SuppressWarnings("restriction")
public final class ViewStackRenderer extends StackRenderer {
  private static final String TOOLBAR = "org.ajimi.toolbar";
  private static final int TAB_HEIGHT = 42;

  private final Set<CTabFolder> folders = new HashSet<>();

  /** A row for a part's controls, which the caller disposes. It follows the part between stacks. */
  public static Composite createToolbar(MPart part, WidgetFactory widgets) {
    Composite toolbar = widgets.row(limbo(part.getContext()), 0);
    toolbar.setBackground(widgets.theme().background());
    toolbar.setData(TOOLBAR, part);
    // A folder lays its corner out again only when that is resized.
    toolbar.addListener(
        SWT.Resize,
        event -> {
          if (!(toolbar.getParent() instanceof Shell)) {
            toolbar.getParent().pack();
          }
        });
    part.getTransientData().put(TOOLBAR, toolbar);
    if (part.getParent().getRenderer() instanceof ViewStackRenderer renderer) {
      renderer.adjustTopRight((CTabFolder) part.getParent().getWidget());
    }
    return toolbar;
  }

  /** The hidden window in which Eclipse keeps controls that are not shown. */
  private static Shell limbo(IEclipseContext context) {
    return (Shell) context.get("limbo");
  }

  private static Optional<Composite> toolbar(@Nullable MUIElement part) {
    return part != null
            && part.getTransientData().get(TOOLBAR) instanceof Composite toolbar
            && !toolbar.isDisposed()
        ? Optional.of(toolbar)
        : Optional.empty();
  }

  @Inject
  void restyle(WidgetFactory widgets) {
    folders.forEach(folder -> style(folder, widgets.theme()));
  }

  @Override
  @NonNullByDefault({})
  public Object createWidget(MUIElement stack, Object parent) {
    // A saved layout has one window, so nothing may be dragged out of it.
    stack.getTags().add(IPresentationEngine.NO_DETACH);
    var folder = (CTabFolder) super.createWidget(stack, parent);
    folders.add(folder);
    // Wrapping would hold a toolbar to the width that it had.
    ((RowLayout) ((Composite) folder.getTopRight()).getLayout()).wrap = false;
    folder.addListener(SWT.Dispose, event -> folders.remove(folder));
    folder.addListener(
        SWT.MouseDoubleClick,
        event -> {
          if (event.button == 1 && event.y < folder.getTabHeight()) {
            PartStacks.toggleMaximised((MPartStack) stack);
          }
        });
    style(folder, context.get(WidgetFactory.class).theme());
    return folder;
  }

  private static void style(CTabFolder folder, Theme theme) {
    folder.setRenderer(new FlatTabRenderer(folder, theme));
    folder.setFont(theme.font(Theme.Face.STRONG));
    folder.setForeground(theme.foreground());
    folder.setTabHeight(theme.scaled(TAB_HEIGHT));
    folder.getTopRight().setBackground(theme.background());
    for (Composite each = folder; !(each instanceof Shell); each = each.getParent()) {
      each.setBackground(theme.background());
      if (each.getData(OWNING_ME) instanceof MPerspective) {
        ((FillLayout) each.getLayout()).marginWidth = WidgetFactory.GAP - 3;
      }
    }
  }

  @Override
  @NonNullByDefault({})
  protected void createTab(MElementContainer<MUIElement> stack, MUIElement part) {
    if (!part.getTags().contains(IPresentationEngine.NO_DETACH)) {
      part.getTags().add(IPresentationEngine.NO_DETACH);
    }
    super.createTab(stack, part);
  }

  @Override
  @NonNullByDefault({})
  public void hideChild(MElementContainer<MUIElement> stack, MUIElement part) {
    toolbar(part).ifPresent(toolbar -> toolbar.setParent(limbo(context)));
    super.hideChild(stack, part);
  }

  @Override
  @NonNullByDefault({})
  public void adjustTopRight(CTabFolder folder) {
    if (folder.isDisposed()) {
      return;
    }
    var corner = (Composite) folder.getTopRight();
    MStackElement front = ((MPartStack) folder.getData(OWNING_ME)).getSelectedElement();
    for (Control child : corner.getChildren()) {
      if (child.getData(TOOLBAR) instanceof MPart owner && owner != front) {
        child.setParent(limbo(context));
      }
    }
    toolbar(front).ifPresent(toolbar -> toolbar.setParent(corner));
    super.adjustTopRight(folder);
    corner.setVisible(true);
    // Tabs keep their order when some do not fit.
    folder.setMRUVisible(false);
  }

  /** Flat tabs have no button for it, so a view that can be closed has one in its toolbar. */
  @Override
  @NonNullByDefault({})
  protected boolean isClosable(MPart part) {
    return false;
  }

  @Override
  @NonNullByDefault({})
  protected void populateTabMenu(Menu menu, MPart part) {
    var stack = (MPartStack) (MUIElement) part.getParent();
    WidgetFactory.menuItem(
        menu, say("Move to the Side", "横に並べる"), () -> PartStacks.moveToSide(part));
    WidgetFactory.menuItem(
        menu, say("Maximise or Restore", "最大化／元に戻す"), () -> PartStacks.toggleMaximised(stack));
  }
}
