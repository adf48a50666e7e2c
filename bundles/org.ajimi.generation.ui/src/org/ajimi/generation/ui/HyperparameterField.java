package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.ajimi.generation.runs.RunPlan;
import org.ajimi.generation.runs.TrainingSelection;
import org.ajimi.neural.seq.Precision;
import org.ajimi.neural.seq.WarmStart;
import org.ajimi.ui.widgets.TypedInput;

/**
 * One setting of a run's plan or of the decoding options.
 *
 * @param path where it lies in the record's JSON
 * @param options the values that it can take, as JSON texts; none for a number
 */
record HyperparameterField(String label, String path, List<String> options) {
  private static final List<String> YES_OR_NO = List.of("true", "false");

  private HyperparameterField(String label, String path) {
    this(label, path, List.of());
  }

  static List<HyperparameterField> ofPlan() {
    return List.of(
        new HyperparameterField(say("Layers (0: all)", "層の数（0: すべて）"), "/design/layers"),
        new HyperparameterField(say("Epochs", "エポック数"), "/schedule/epochs"),
        new HyperparameterField(say("Batch size", "バッチサイズ"), "/schedule/batch"),
        new HyperparameterField(say("Learning rate", "学習率"), "/schedule/rate"),
        new HyperparameterField(say("Least reports", "つくれぽ数の下限"), "/material/min_reports"),
        new HyperparameterField(say("Seed", "シード"), "/schedule/seed"),
        new HyperparameterField(say("Source length", "入力の長さ"), "/material/source_length"),
        new HyperparameterField(say("Target length", "出力の長さ"), "/material/target_length"),
        new HyperparameterField(say("Warm-up share", "ウォームアップ"), "/schedule/warm_up"),
        new HyperparameterField(say("Dropout", "ドロップアウト"), "/schedule/dropout"),
        new HyperparameterField(say("Patience", "早期終了の回数"), "/schedule/patience"),
        new HyperparameterField(say("Share of variants", "置き換える割合"), "/material/variants"),
        new HyperparameterField(say("Trim vocabulary", "語彙を絞る"), "/design/trim", YES_OR_NO),
        new HyperparameterField(
            say("Cross-attention", "交差注意の初期値"), "/design/cross", keys(WarmStart.Cross.values())),
        new HyperparameterField(
            say("Precision", "数値の精度"),
            "/schedule/precision",
            keys(Precision.AUTO, Precision.FP32, Precision.BF16)),
        new HyperparameterField(
            say("Letters only", "数字と記号を除く"), "/material/filter/cleaned", YES_OR_NO),
        new HyperparameterField(say("Fewest ingredients", "材料数の下限"), "/material/filter/fewest"),
        new HyperparameterField(say("Most ingredients", "材料数の上限"), "/material/filter/most"),
        new HyperparameterField(say("Most words", "語数の上限"), "/material/filter/words"));
  }

  static List<HyperparameterField> ofDecoding() {
    return List.of(
        new HyperparameterField(say("Beams", "ビーム数"), "/beams"),
        new HyperparameterField("Top-k", "/top_k"),
        new HyperparameterField(say("Temperature", "温度"), "/temperature"),
        new HyperparameterField(say("Seed", "シード"), "/seed"),
        new HyperparameterField(say("Length penalty", "長さペナルティ"), "/length_penalty"),
        new HyperparameterField(say("No repeats of", "繰り返し禁止の長さ"), "/no_repeat"),
        new HyperparameterField(say("Precision", "数値の精度"), "/precision", keys(Precision.values())));
  }

  private static List<String> keys(Enum<?>... values) {
    return Stream.of(values).map(value -> value.name().toLowerCase(Locale.ROOT)).toList();
  }

  /** Whether it has any effect on such a plan. */
  boolean fits(RunPlan plan, boolean usesFilter) {
    if (path.startsWith("/material/filter/")) {
      return usesFilter;
    }
    return plan.design().hasBase() || !List.of("/design/layers", "/design/cross").contains(path);
  }

  /** Its value in a record, for reading. */
  String in(JsonNode record) {
    JsonNode value = record.at(path);
    if (path.endsWith("min_reports") && value.asInt() == TrainingSelection.USUAL) {
      return say("automatic", "自動");
    }
    return value.isNumber()
        ? value.decimalValue().stripTrailingZeros().toPlainString()
        : shown(value.asText());
  }

  static String shown(String option) {
    return switch (option) {
      case "true" -> say("yes", "はい");
      case "false" -> say("no", "いいえ");
      default -> option;
    };
  }

  /** Reads what was typed or chosen as the kind of value that the record holds. */
  void set(ObjectNode record, String text) {
    var pointer = JsonPointer.compile(path);
    var owner = (ObjectNode) record.at(pointer.head());
    String key = pointer.last().getMatchingProperty();
    JsonNode old = owner.path(key);
    if (old.isIntegralNumber()) {
      owner.put(key, TypedInput.count(label, text));
    } else if (old.isNumber()) {
      // Rates are usually written as 5e-5.
      String plain = Normalizer.normalize(text, Normalizer.Form.NFKC).replaceAll("[−ー]", "-");
      owner.put(
          key,
          plain.matches("-?\\d*\\.?\\d+([eE]-?\\d\\d?)?")
              ? Double.parseDouble(plain)
              : TypedInput.decimal(label, text));
    } else if (old.isBoolean()) {
      owner.put(key, Boolean.parseBoolean(text));
    } else {
      owner.put(key, text);
    }
  }
}
