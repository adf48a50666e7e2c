package org.ajimi.annotation.exchange.tools;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Forms;
import org.ajimi.charts.Palette;
import org.ajimi.model.form.Question;
import org.ajimi.tables.Json;

/** doccano's text classification asks one thing of a text, so each question is a row of its own. */
record DoccanoTasks(Campaign campaign) {
  private static final int NUMBER_KEYS = 9;

  void rows(ToolTask task, Consumer<ObjectNode> out) {
    for (Question question : campaign.form().getQuestions()) {
      var text = new StringJoiner("\n\n");
      text.add(
          question.getChoices().stream()
              .map(choice -> choice.getName() + ": " + Forms.wording(choice))
              .collect(Collectors.joining(" / ", Forms.wording(question) + "\n", "")));
      if (!task.item().wording().isEmpty()) {
        text.add("■ " + campaign.itemType().textHeading() + "\n" + task.item().wording());
      }
      task.panes().forEach(pane -> text.add("■ " + pane.heading() + "\n" + pane.text()));
      out.accept(
          task.importKeys(campaign)
              .put(ToolTask.QUESTION, question.getName())
              .put("text", text.toString()));
    }
  }

  /** Every question's labels, for doccano's "Import Labels". */
  ArrayNode labels() {
    ArrayNode labels = Json.array();
    campaign.form().getQuestions().stream()
        .flatMap(question -> Forms.labels(question).stream())
        .distinct()
        .forEach(
            name -> {
              String colour = "#%06x".formatted(Palette.LIGHT.series(labels.size()));
              ObjectNode label = labels.addObject().put("text", name);
              label.put("background_color", colour).put("text_color", "#ffffff");
              if (labels.size() <= NUMBER_KEYS) {
                label.put("suffix_key", Integer.toString(labels.size()));
              }
            });
    return labels;
  }
}
