package org.ajimi.ui.layout;

import org.eclipse.e4.ui.internal.workbench.swt.AbstractPartRenderer;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.workbench.renderers.swt.WorkbenchRendererFactory;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Eclipse's renderers, with {@link ViewStackRenderer} for the stacks. */
@SuppressWarnings("restriction")
public final class RendererFactory extends WorkbenchRendererFactory {
  private final ViewStackRenderer stacks = new ViewStackRenderer();
  private boolean initialised;

  @Override
  @NonNullByDefault({})
  public AbstractPartRenderer getRenderer(MUIElement element, Object parent) {
    if (!(element instanceof MPartStack)) {
      return super.getRenderer(element, parent);
    }
    if (!initialised) {
      initialised = true;
      initRenderer(stacks);
    }
    return stacks;
  }
}
