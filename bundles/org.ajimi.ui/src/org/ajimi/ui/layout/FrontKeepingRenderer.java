package org.ajimi.ui.layout;

import java.util.List;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspective;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.e4.ui.workbench.renderers.swt.PerspectiveStackRenderer;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Shows a perspective with the views that are on top in its model. Eclipse alone would activate the
 * part that was last active there, or else the first, and so bring that to the top.
 */
@SuppressWarnings("restriction")
final class FrontKeepingRenderer extends PerspectiveStackRenderer {
  @Override
  @NonNullByDefault({})
  protected void showTab(MUIElement element) {
    var perspective = (MPerspective) element;
    if (perspective.getWidget() == null) {
      context.get(IPresentationEngine.class).createGui(perspective);
    }
    List<MPart> front =
        PartStacks.within(perspective, MPart.class).stream()
            .filter(part -> PartStacks.isInFront(part) && part.getContext() != null)
            .toList();
    if (!front.isEmpty()
        && !front.contains(perspective.getContext().getActiveLeaf().get(MPart.class))) {
      front.get(0).getContext().activate();
    }
    super.showTab(perspective);
  }
}
