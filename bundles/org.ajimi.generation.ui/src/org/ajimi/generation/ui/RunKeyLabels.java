package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ajimi.evaluation.study.SystemOutput;
import org.ajimi.generation.runs.RunComparison;
import org.ajimi.generation.runs.TaskKind;

/** Readable names for what runs record by key. */
final class RunKeyLabels {

  private static final Pattern METRIC = Pattern.compile("(rouge|bleu)(\\w?)(?:_(recall|f))?");

  private RunKeyLabels() {}

  static String task(TaskKind task) {
    return task == TaskKind.TITLES ? say("Titles", "タイトル") : say("Instructions", "手順");
  }

  static String score(String key) {
    Matcher metric = METRIC.matcher(key);
    if (metric.matches()) {
      String name =
          metric.group(1).toUpperCase(Locale.ROOT)
              + (metric.group(2).isEmpty() ? "" : "-" + metric.group(2));
      return name
          + (key.endsWith("_f") ? " F" : key.endsWith("_recall") ? say(" recall", " 再現率") : "");
    }
    return switch (key) {
      case RunComparison.LENGTH -> say("Words", "語数");
      case "dish_right" -> say("Dish right", "料理名が正しい");
      case "ingredients_right" -> say("Ingredients right", "材料が正しい");
      case "names_ingredient" -> say("Names ingredient", "材料名あり");
      case "uses_all" -> say("Uses all", "全材料を使う");
      case "invents_none" -> say("Invents none", "余計な材料なし");
      case "uses_all_and_no_other" -> say("All, and no other", "過不足なし");
      default -> key.replace('_', ' ');
    };
  }

  /** Empty if the score is not among them. */
  static String value(String key, Map<String, Double> scores) {
    if (!scores.containsKey(key)) {
      return "";
    }
    return key.equals(RunComparison.LENGTH)
        ? String.format(Locale.ROOT, "%.1f", scores.get(key))
        : String.format(Locale.ROOT, "%.1f%%", 100 * scores.get(key));
  }

  static String baseline(String name) {
    return switch (name) {
      case SystemOutput.ORIGINAL -> say("The authors' own", "投稿者の原文");
      case "dish alone" -> say("The dish alone", "料理名のみ");
      case "template" -> say("A fixed template", "固定テンプレート");
      case "nearest recipe" -> say("The nearest recipe", "最も近いレシピ");
      default -> name;
    };
  }

  static String duration(double seconds) {
    long whole = Math.round(seconds);
    return String.format(Locale.ROOT, "%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
  }
}
