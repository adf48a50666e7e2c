package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.ajimi.generation.runs.GenerationTask;
import org.ajimi.generation.runs.RunOrigin;
import org.ajimi.neural.seq.JsonRecords;
import org.ajimi.neural.seq.LearningCurve;
import org.ajimi.neural.worker.Hardware;
import org.ajimi.ui.widgets.Theme;

/** What a run was made from, for reading. */
final class RunRecord {
  private RunRecord() {}

  static void write(StyledOutput page, RunSnapshot now) {
    RunOrigin origin = now.run().origin();
    BiConsumer<String, String> line =
        (name, value) -> {
          if (!value.isBlank()) {
            page.note(name + ": ").add(value + "\n", Theme.Face.BODY);
          }
        };
    line.accept(say("Recipes", "レシピ"), now.run().summary());
    line.accept(say("Base", "ベースモデル"), origin.plan().design().base());
    now.curve()
        .flatMap(LearningCurve::best)
        .ifPresent(
            best ->
                line.accept(
                    say("Model", "モデル"),
                    say(
                        "from epoch %.1f, with a validation loss of %.3f",
                        "エポック %.1f のもの（検証損失 %.3f）", best.epoch(), best.loss())));
    Hardware hardware = now.status().hardware();
    line.accept(
        say("Device", "デバイス"),
        say("%s, threads %d", "%s、スレッド数 %d", hardware.device(), hardware.threads())
            + now.curve().map(curve -> ", " + curve.precision().key()).orElse(""));
    boolean usesFilter = now.run().installedTask().filter(GenerationTask::usesFilter).isPresent();
    ObjectNode plan = JsonRecords.json(origin.plan());
    line.accept(
        say("Settings", "設定"),
        HyperparameterField.ofPlan().stream()
            .filter(field -> field.fits(origin.plan(), usesFilter))
            .map(field -> field.label() + " " + field.in(plan))
            .collect(Collectors.joining(" · ")));
    line.accept(
        say("Created", "作成日時"),
        DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT)
            .format(Instant.parse(origin.created()).atZone(ZoneId.systemDefault())));
    line.accept(say("Base revision", "ベースモデルの版"), now.status().baseRevision());
    line.accept(say("Corpus version", "コーパスの版"), origin.corpusVersion());
    line.accept(say("Dish dictionary", "料理名辞書の版"), origin.dishDictionaryVersion());
    line.accept(say("Ingredient dictionary", "材料辞書の版"), origin.ingredientDictionaryVersion());
    line.accept(say("Held-out set", "評価用データ"), origin.testSet());
    line.accept(say("Folder", "フォルダー"), now.run().folder().toString());
  }
}
