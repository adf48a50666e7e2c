package org.ajimi.annotation;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ajimi.core.Problem;
import org.ajimi.model.form.Form;
import org.ajimi.model.form.Question;
import org.ajimi.model.form.QuestionKind;
import org.ajimi.model.form.Worded;
import org.ajimi.tables.Headers;

/** What a form must keep to, whoever wrote it. */
final class FormRules {
  private FormRules() {}

  static void check(Form form) {
    checkNames(form.getQuestions(), 1);
    for (Question question : form.getQuestions()) {
      checkNames(question.getChoices(), question.getKind() == QuestionKind.COMMENT ? 1 : 2);
      question.getChoices().forEach(choice -> checkNames(choice.getReasons(), 0));
      checkKind(question);
    }
    if (form.getVersion() < 1) {
      throw Problem.of("a form's versions start at 1.", "フォームの版は 1 から始まります。");
    }
    var allowed = List.of(QuestionKind.PREFERENCE, QuestionKind.COMMENT);
    if (Forms.compares(form)
        && (!Forms.isForStudies(form)
            || !form.getQuestions().stream().map(Question::getKind).allMatch(allowed::contains))) {
      throw Problem.of(
          "a form with a preference shows two titles or two sets of steps, so its other questions must be preferences or comments.",
          "比較の質問があるフォームは 2 つのタイトルか手順を表示するため、ほかの質問も比較かコメントにしてください。");
    }
  }

  private static void checkKind(Question question) {
    List<String> labels = Forms.labels(question);
    List<String> fixed = Forms.fixedLabels(question.getKind());
    if (!fixed.isEmpty() && !labels.equals(fixed)) {
      throw Problem.of(
          "the choices of \"%s\" must be %s.",
          "「%s」の選択肢は %s にしてください。", question.getName(), String.join(", ", fixed));
    }
    if (question.getKind() == QuestionKind.SCALE && !isRising(labels)) {
      throw Problem.of(
          "the choices of the scale \"%s\" must be whole numbers that rise.",
          "尺度「%s」の選択肢は、昇順の整数にしてください。", question.getName());
    }
  }

  private static boolean isRising(List<String> labels) {
    return labels.stream().allMatch(label -> label.matches("-?\\d{1,6}"))
        && labels.equals(labels.stream().sorted(Comparator.comparing(Integer::valueOf)).toList());
  }

  private static void checkNames(List<? extends Worded> parts, int least) {
    Set<String> names = new HashSet<>();
    if (parts.size() < least
        || !parts.stream()
            .allMatch(
                part -> !part.getName().isBlank() && names.add(Headers.key(part.getName())))) {
      throw Problem.of(
          "a form needs a question, a question needs two choices, and each needs a name of its own. Found: [%s].",
          "フォームには質問が、質問には 2 つ以上の選択肢が必要で、名前は重複できません。現在: [%s]。", Forms.names(parts));
    }
  }
}
