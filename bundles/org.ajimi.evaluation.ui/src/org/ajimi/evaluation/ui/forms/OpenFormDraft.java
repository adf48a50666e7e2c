package org.ajimi.evaluation.ui.forms;

import jakarta.inject.Inject;
import java.util.Optional;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.Guideline;
import org.ajimi.evaluation.forms.FormDraft;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.support.UserSettings;

/**
 * The form that is being edited. While it is unsaved, the settings hold a copy for the next start.
 */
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

  /** The name of the form that was left unsaved, as it was opened. */
  String openedAs() {
    return stored("opened ");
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

  /** Call it after each change. */
  void store(FormDraft edited) {
    FormSource source = edited.isChanged() ? edited.source() : new FormSource("", Guideline.NONE);
    settings.set("opened " + key, edited.isChanged() ? edited.openedAs() : "");
    settings.set("xml " + key, source.xml());
    settings.set("en " + key, source.guideline().english());
    settings.set("ja " + key, source.guideline().japanese());
  }
}
