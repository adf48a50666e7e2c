package org.ajimi.annotation;

import static org.ajimi.core.Language.say;

import java.util.Comparator;
import java.util.List;
import org.ajimi.core.KeyedService;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.ajimi.model.form.Choice;
import org.ajimi.model.form.Form;
import org.ajimi.model.form.Question;

/** The installed item types and question types, each in the order of their titles. */
public record FormTypes(List<ItemType> itemTypes, List<QuestionType> questionTypes) {
  public static FormTypes installed(Services services) {
    return new FormTypes(
        services.all(ItemType.class).stream()
            .sorted(Comparator.comparing(ItemType::title))
            .toList(),
        services.all(QuestionType.class).stream()
            .sorted(Comparator.comparing(QuestionType::title))
            .toList());
  }

  public ItemType of(Form form) {
    return KeyedService.require(itemTypes, form.getSubject(), say("item type", "項目の種類"));
  }

  public QuestionType of(Question question) {
    return KeyedService.require(questionTypes, question.getKind(), say("question type", "質問の種類"));
  }

  /** Whether the form shows two texts at a time. */
  public boolean compares(Form form) {
    return form.getQuestions().stream()
        .anyMatch(question -> of(question).has(QuestionType.Trait.PREFERENCE));
  }

  /** Returns the form, if its types are installed and it keeps to their rules. */
  public Form checked(Form form) {
    ItemType itemType = of(form);
    form.getQuestions().forEach(this::check);
    if (compares(form)
        && (!itemType.has(ItemType.Trait.SYSTEM_TEXT)
            || !form.getQuestions().stream()
                .map(this::of)
                .allMatch(
                    type ->
                        type.has(QuestionType.Trait.PREFERENCE)
                            || type.has(QuestionType.Trait.COMMENT)))) {
      throw Problem.of(
          "a form with a preference shows two titles or two sets of steps, so its other questions must be preferences or comments.",
          "比較の質問があるフォームは 2 つのタイトルか手順を表示するため、ほかの質問も比較かコメントにしてください。");
    }
    return form;
  }

  private void check(Question question) {
    QuestionType type = of(question);
    if (type.has(QuestionType.Trait.FIXED_LABELS)) {
      List<String> fixed = type.newChoices().stream().map(Choice::getName).toList();
      if (!Forms.labels(question).equals(fixed)) {
        throw Problem.of(
            "the choices of \"%s\" must be %s.",
            "「%s」の選択肢は %s にしてください。", question.getName(), String.join(", ", fixed));
      }
    } else {
      Forms.checkNames(question.getChoices(), 2);
    }
    type.check(question);
  }
}
