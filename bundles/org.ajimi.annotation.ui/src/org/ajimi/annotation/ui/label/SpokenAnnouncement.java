package org.ajimi.annotation.ui.label;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.Response;
import org.ajimi.annotation.labelling.LabellingSession.View;
import org.ajimi.annotation.ui.CampaignSite;
import org.ajimi.model.form.Question;

/** What a screen reader says after each key of labelling. */
final class SpokenAnnouncement {
  private SpokenAnnouncement() {}

  /**
   * @param saved what has just been saved; empty if nothing has
   * @param titles what the item is about; empty if it was shown before
   */
  static String of(String saved, View view, String titles, List<Question> questions) {
    Stream<String> state =
        view.displayed().isEmpty()
            ? Stream.of(say("No open item is left", "未回答の項目はありません"))
            : item(view, titles, questions);
    return Stream.of(Stream.of(saved), state, Stream.of(view.summary()))
        .flatMap(parts -> parts)
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining("\n"));
  }

  private static Stream<String> item(View view, String titles, List<Question> questions) {
    Question question = questions.get(view.question());
    Response given = view.responses().get(view.question());
    return Stream.of(
        PracticeFeedback.on(view, questions),
        titles.isEmpty() ? "" : say("Item %,d: %s", "項目 %,d: %s", view.position() + 1, titles),
        Forms.wording(question),
        given.isLabelled()
            ? say("Your answer: %s", "あなたの回答: %s", CampaignSite.wording(question, given.label()))
            : "",
        given.skipped() ? say("Skipped", "スキップ済み") : "",
        given.flagged() ? say("Flagged", "要確認") : "");
  }
}
