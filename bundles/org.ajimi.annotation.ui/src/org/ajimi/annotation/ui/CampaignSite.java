package org.ajimi.annotation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.model.form.Question;
import org.ajimi.project.Project;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.Topics;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Composite;

/** What a view of the Label perspective is built into, with the campaign that is chosen. */
public record CampaignSite(PartSite site, Campaign campaign) {
  public Workspace workspace() {
    return site.workspace();
  }

  public Project project() {
    return site.project();
  }

  public WidgetFactory widgets() {
    return site.widgets();
  }

  public Composite body() {
    return site.body();
  }

  public Composite toolbarSlot() {
    return site.toolbarSlot();
  }

  /** Reads the whole campaign in the background, derives something from it and builds the view. */
  public <T> void load(
      Function<CampaignSnapshot, T> derive, BiConsumer<CampaignSnapshot, T> build) {
    record Result<R>(CampaignSnapshot snapshot, R derived) {}
    site.reloadWhenChosen();
    site.load(
        say("Reading the answers", "回答を読み込み中"),
        progress -> {
          CampaignSnapshot snapshot = CampaignSnapshot.of(campaign);
          return new Result<>(snapshot, derive.apply(snapshot));
        },
        result -> {
          build.accept(result.snapshot, result.derived);
          List<String> omissions = result.snapshot.omissions();
          if (!omissions.isEmpty()) {
            workspace().showStatus(String.join(" ", omissions));
          }
        });
  }

  /** Offers the form's questions in the bar, if there are several. */
  public void chooseQuestion(IntConsumer chosen) {
    List<Question> questions = campaign.form().getQuestions();
    if (questions.size() > 1) {
      widgets().choice(toolbarSlot(), questions.stream().map(Question::getName).toList(), chosen);
    }
  }

  /** Says what was done, and shows the campaign as it now is. */
  public void changed(String message) {
    workspace().showStatus(message);
    workspace().announce(Topics.CAMPAIGNS);
  }

  /** A label's display text; empty for none. */
  public static String wording(Question question, String label) {
    return label.isEmpty() ? "" : Forms.wording(Forms.named(question.getChoices(), label));
  }
}
