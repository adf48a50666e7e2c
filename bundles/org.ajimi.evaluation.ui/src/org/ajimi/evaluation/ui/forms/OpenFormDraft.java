package org.ajimi.evaluation.ui.forms;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Inject;
import java.util.Optional;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.Guideline;
import org.ajimi.evaluation.forms.FormDraft;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.support.UserSettings;

/** The form that is being edited. Unsaved, it waits in the settings while its project is closed. */
final class OpenFormDraft {
  private final UserSettings settings;
  private final String key;
  private Optional<FormDraft> draft = Optional.empty();

  @Inject
  OpenFormDraft(Workspace workspace) {
    settings = workspace.settings();
    key = workspace.projectKey("form draft");
  }

  Optional<FormDraft> draft() {
    return draft;
  }

  /** The first to be held takes up what was left unsaved. */
  void hold(FormDraft shown) {
    boolean first = draft.isEmpty();
    draft = Optional.of(shown);
    if (first && !stored("xml ").isEmpty()) {
      shown.resume(new FormSource(stored("xml "), new Guideline(stored("en "), stored("ja "))));
    }
  }

  private String stored(String part) {
    return settings.get(part + key).orElse("");
  }

  @PreDestroy
  void close() {
    draft
        .map(it -> it.isChanged() ? it.source() : new FormSource("", Guideline.NONE))
        .ifPresent(
            source -> {
              settings.set("xml " + key, source.xml());
              settings.set("en " + key, source.guideline().english());
              settings.set("ja " + key, source.guideline().japanese());
            });
  }
}
