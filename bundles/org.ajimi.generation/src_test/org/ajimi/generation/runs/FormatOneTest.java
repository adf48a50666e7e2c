package org.ajimi.generation.runs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.ajimi.generation.tasks.TitlesTask;
import org.ajimi.neural.seq.LearningCurve;
import org.ajimi.neural.seq.Precision;
import org.ajimi.neural.seq.TrainingSchedule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A run as format 1 stores it. Every later release must open these very texts. */
class FormatOneTest {
  @Test
  void opensWhole(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("run.json"),
        """
        {"format": 1, "plan": {"material": {"task": "titles", "input": "ingredients",
        "min_reports": -1, "source_length": 100, "target_length": 32, "variants": 0.6, "filter":
        {"fewest": 5, "most": 15, "words": 100, "cleaned": false}}, "design": {"architecture":
        "bertshare", "base": "google-bert/bert-base-multilingual-cased", "layers": 4, "trim":
        true, "cross": "copy"}, "schedule": {"epochs": 7, "batch": 16, "rate": 0.0004, "warm_up":
        0.06, "decay": 0.01, "clip": 1.0, "dropout": 0.1, "attention_dropout": 0.0, "patience": 2,
        "precision": "auto", "seed": 1}}, "created": "2027-01-02T12:24:10.585348609Z",
        "corpus_version": "3142-c9d82f3347ec2009", "dish_dictionary_version": "7df6d25ec308",
        "ingredient_dictionary_version": "1ace3e042158", "min_reports": 0, "reports_counted":
        false, "training": 2412, "validation": 301, "test": 301, "test_set": "81da4560bdb1"}
        """);
    Files.writeString(
        folder.resolve("status.json"),
        """
        {"state": "finished", "message": "", "owner": "", "hardware": {"device": "cpu", "threads":
        2}, "base_revision": "3f076fdb1ab68d5b2880cb87a0886f315b8146f8"}
        """);
    Files.writeString(
        folder.resolve("curve.json"),
        """
        {"step": 1057, "steps": 1057, "seconds": 1062.0496666009992, "device": "cpu", "precision":
        "bf16", "losses": [{"step": 5, "loss": 8.34607162475586, "count": 5}], "checks": [{"step":
        1057, "epoch": 7.0, "seconds": 1062.0496666009992, "loss": 2.225269944962942, "review":
        {"scores": {"rouge1_recall": 0.3817229922854922, "rouge1_f": 0.4149411090752623,
        "rouge2_recall": 0.1869375485625486, "rougeL_f": 0.39827090062873793}, "samples":
        [{"source": "鍋", "reference": "冬の鍋", "text": "簡単鍋"}]}}]}
        """);
    TrainingRun run = TrainingRun.open(folder, List.of());
    assertEquals(
        new TrainingSelection(
            TitlesTask.KEY, TitleInput.INGREDIENTS, TrainingSelection.USUAL, 100, 32, 0.6),
        run.plan().material());
    assertEquals(
        new TrainingSchedule(7, 16, 4e-4, 0.06, 0.01, 1, 0.1, 0, 2, Precision.AUTO, 1),
        run.plan().schedule());
    assertEquals(NetworkArchitecture.BERTSHARE, run.plan().design().architecture());
    assertEquals(RunState.FINISHED, run.status().state());
    assertEquals(
        "簡単鍋",
        run.curve().flatMap(LearningCurve::best).orElseThrow().review().samples().get(0).text());
  }
}
