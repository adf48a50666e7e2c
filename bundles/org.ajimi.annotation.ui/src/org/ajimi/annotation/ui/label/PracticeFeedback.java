package org.ajimi.annotation.ui.label;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.annotation.DisplayedItem;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.Response;
import org.ajimi.annotation.labelling.LabellingSession;
import org.ajimi.annotation.ui.CampaignSite;
import org.ajimi.model.form.Question;

/** What a practice item says before and after it is answered. */
final class PracticeFeedback {
  private PracticeFeedback() {}

  /** Empty for any other item. */
  static String on(LabellingSession.View view, List<Question> questions) {
    Optional<Item> practice = view.displayed().map(DisplayedItem::item).filter(Item::isPractice);
    if (practice.isEmpty()) {
      return "";
    }
    if (!view.responses().stream().allMatch(Response::isLabelled)) {
      return say("Practice: you will be told the answer.", "練習: 回答すると正解が表示されます。");
    }
    List<String> corrections = new ArrayList<>();
    for (int i = 0; i < questions.size(); i++) {
      Question question = questions.get(i);
      String right = practice.get().solution().getOrDefault(question.getName(), "");
      if (!right.equals(view.responses().get(i).label())) {
        corrections.add(
            (questions.size() > 1 ? question.getName() + ": " : "")
                + CampaignSite.wording(question, right));
      }
    }
    String verdict =
        corrections.isEmpty()
            ? say("Right.", "正解です。")
            : say("The answer is %s.", "正解は「%s」です。", String.join(", ", corrections));
    return say("%s %s  (Enter goes on.)", "%s %s （Enter で次へ）", verdict, practice.get().feedback());
  }
}
