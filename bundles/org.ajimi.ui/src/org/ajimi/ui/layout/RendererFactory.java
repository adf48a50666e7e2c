package org.ajimi.ui.layout;

import java.util.HashSet;
import java.util.Set;
import org.eclipse.e4.ui.internal.workbench.swt.AbstractPartRenderer;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspectiveStack;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.workbench.renderers.swt.WorkbenchRendererFactory;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Eclipse's renderers, but for the stacks of views and of perspectives. */
@SuppressWarnings("restriction")
public final class RendererFactory extends WorkbenchRendererFactory {
  private final AbstractPartRenderer views = new ViewStackRenderer();
  private final AbstractPartRenderer perspectives = new FrontKeepingRenderer();
  private final Set<AbstractPartRenderer> initialised = new HashSet<>();

  @Override
  @NonNullByDefault({})
  public AbstractPartRenderer getRenderer(MUIElement element, Object parent) {
    if (!(element instanceof MPartStack || element instanceof MPerspectiveStack)) {
      return super.getRenderer(element, parent);
    }
    AbstractPartRenderer renderer = element instanceof MPartStack ? views : perspectives;
    if (initialised.add(renderer)) {
      initRenderer(renderer);
    }
    return renderer;
  }
}
