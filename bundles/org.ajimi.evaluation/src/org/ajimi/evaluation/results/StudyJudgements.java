package org.ajimi.evaluation.results;

import static org.ajimi.core.Language.say;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.QuestionType;
import org.ajimi.annotation.Response;
import org.ajimi.annotation.SystemAttributes;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.evaluation.study.SystemOutput;
import org.ajimi.model.form.Form;
import org.ajimi.model.form.Question;

/** The answers of a closed study's evaluators, by system and recipe. */
record StudyJudgements(CampaignSnapshot snapshot, long seed) {
  /** By name, with the control last. */
  static final Comparator<String> SYSTEM_ORDER =
      Comparator.<String, Boolean>comparing(SystemOutput.ORIGINAL::equals)
          .thenComparing(Comparator.naturalOrder());

  static List<String> authors(ItemFacts item) {
    return SystemAttributes.in(item.attributes(), SystemAttributes.SYSTEM);
  }

  static List<String> rivals(ItemFacts item) {
    return SystemAttributes.in(item.attributes(), SystemAttributes.RIVAL_SYSTEM);
  }

  Form form() {
    return snapshot.campaign().form();
  }

  QuestionType typeOf(Question question) {
    return snapshot.campaign().types().of(question);
  }

  List<Question> questions(QuestionType.Trait trait) {
    return form().getQuestions().stream().filter(it -> typeOf(it).has(trait)).toList();
  }

  List<String> systems() {
    return snapshot.data().stream()
        .flatMap(item -> Stream.concat(authors(item).stream(), rivals(item).stream()))
        .distinct()
        .sorted(SYSTEM_ORDER)
        .toList();
  }

  List<ItemFacts> itemsOf(String system) {
    return snapshot.data().stream().filter(item -> authors(item).contains(system)).toList();
  }

  String recipe(ItemFacts item) {
    return snapshot.shown(item).recipe();
  }

  /** The mean over the evaluators, unless the lead decided or excluded the item. */
  OptionalDouble score(ItemFacts item, Question question, ToDoubleFunction<String> labelValue) {
    return snapshot
        .decision(item, question.getName())
        .map(decision -> Stream.of(decision.label()))
        .orElseGet(
            () ->
                snapshot.annotators().stream()
                    .map(who -> snapshot.response(item, who, question.getName()).label()))
        .filter(label -> !label.isEmpty())
        .mapToDouble(labelValue)
        .average();
  }

  /** A system's score for each recipe that has one, by the recipe's id. */
  SortedMap<String, Double> scores(String system, Criterion criterion) {
    var scores = new RecipeMeans();
    for (ItemFacts item : itemsOf(system)) {
      score(item, criterion.question(), criterion.labelValue())
          .ifPresent(score -> scores.add(recipe(item), score));
    }
    return scores.byRecipe();
  }

  /** The item with everyone's answer to one question. */
  CellText cellText(ItemFacts item, Question question) {
    String systems = SystemAttributes.joined(item.attributes(), SystemAttributes.SYSTEM);
    if (!rivals(item).isEmpty()) {
      systems += " / " + SystemAttributes.joined(item.attributes(), SystemAttributes.RIVAL_SYSTEM);
    }
    return new CellText(
        recipe(item),
        item.item(),
        systems,
        snapshot.shown(item).wording(),
        answers(item, question, label -> wording(question, label)));
  }

  /** Any decision, and then each evaluator's answer and note. */
  String answers(ItemFacts item, Question question, UnaryOperator<String> wording) {
    var answers = new StringJoiner(", ");
    snapshot
        .decision(item, question.getName())
        .ifPresent(
            it ->
                answers.add(
                    it.excluded()
                        ? say("excluded", "除外")
                        : say("decided: %s", "裁定: %s", wording.apply(it.label()))));
    for (String annotator : snapshot.annotators()) {
      Response response = snapshot.response(item, annotator, question.getName());
      if (response.isLabelled()) {
        answers.add(
            annotator
                + ": "
                + wording.apply(response.label())
                + (response.note().isEmpty() ? "" : " (" + response.note() + ")"));
      }
    }
    return answers.toString();
  }

  private String wording(Question question, String label) {
    return typeOf(question).has(QuestionType.Trait.NUMERIC)
        ? label
        : Forms.wording(Forms.named(question.getChoices(), label));
  }
}
