package org.ajimi.ui.shell;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.layout.PerspectiveLayout;
import org.ajimi.ui.support.UserSettings;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspective;

/** Keeps the layout of each perspective in the user's settings. */
final class SavedLayouts {
  private final UserSettings settings;
  private final Map<MPerspective, PerspectiveLayout> layouts = new HashMap<>();

  /** As last recorded, so that a window in which nothing moves leaves another's layouts alone. */
  private final Map<MPerspective, String> recorded = new HashMap<>();

  /** Arranges the perspectives as they were left. Call it before the window opens. */
  SavedLayouts(Workspace workspace) {
    settings = workspace.settings();
    for (MPerspective perspective : workspace.perspectives()) {
      if (PerspectiveLayout.suits(perspective)) {
        var layout = new PerspectiveLayout(perspective, workspace::newPart);
        settings.get(key(perspective)).filter(text -> !text.isEmpty()).ifPresent(layout::apply);
        layouts.put(perspective, layout);
        recorded.put(perspective, layout.text());
      }
    }
  }

  private static String key(MPerspective perspective) {
    return "layout " + perspective.getElementId();
  }

  void record() {
    layouts.forEach(
        (perspective, layout) -> {
          String now = layout.text();
          if (!now.equals(recorded.put(perspective, now))) {
            settings.set(key(perspective), now);
          }
        });
  }

  void reset(MPerspective perspective) {
    Optional.ofNullable(layouts.get(perspective)).ifPresent(layout -> layout.apply(""));
  }
}
