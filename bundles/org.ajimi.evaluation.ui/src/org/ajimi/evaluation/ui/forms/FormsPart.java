package org.ajimi.evaluation.ui.forms;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import org.ajimi.annotation.Campaign;
import org.ajimi.evaluation.forms.FormDraft;
import org.ajimi.evaluation.forms.ProjectForms;
import org.ajimi.evaluation.ui.EvaluationPart;
import org.ajimi.ui.PartSite;

/** The Forms view. */
public final class FormsPart extends EvaluationPart {
  private record Start(List<String> names, FormDraft draft) {}

  @Override
  protected void build(PartSite site, List<Campaign> studies) {
    OpenFormDraft open = site.workspace().shared(OpenFormDraft.class);
    Optional<FormDraft> kept = open.draft();
    String unsaved = open.openedAs();
    site.load(
        say("Loading", "読み込み中"),
        progress -> {
          var projectForms = new ProjectForms(site.project());
          List<String> names = projectForms.names();
          return new Start(
              names,
              kept.orElseGet(
                  () ->
                      new FormDraft(
                          projectForms.open(names.contains(unsaved) ? unsaved : names.get(0)),
                          site.workspace().services())));
        },
        start -> {
          open.hold(start.draft);
          new FormEditor(site, start.draft, start.names).rebuild();
        });
  }
}
