package org.ajimi.commands;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ajimi.cli.Terminal;
import org.ajimi.cli.TextTable;
import org.ajimi.core.OutputGuard;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.detector.Detector;
import org.ajimi.detector.cleaning.CleanCorpus;
import org.ajimi.detector.families.CopyExplanation;
import org.ajimi.detector.families.CopyFamilies;
import org.ajimi.detector.families.CopyFamily;
import org.ajimi.detector.families.DropLevel;
import org.ajimi.detector.families.FamilySearch;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/** The demo's last step: the sample without its exact and partial copies. */
record DemoCleaning(ObjectNode json, String text) {
  private static final int SHOWN = 5;

  /** Writes the two files into a folder. */
  static DemoCleaning run(Corpus corpus, Path folder, Terminal terminal) {
    CopyFamilies families =
        FamilySearch.run(
                corpus, Detector.usual(corpus.project()), terminal.services(), terminal.progress())
            .families(terminal.progress());
    families.notes().forEach(terminal::message);
    var clean = new CleanCorpus(families, DropLevel.PARTIAL);
    Path out = folder.resolve("clean.jsonl");
    Path removed = folder.resolve("removed.csv");
    OutputGuard.WITHOUT_INPUTS.checkAll(List.of(out, removed));
    int rows = clean.write(out, terminal.progress());
    clean.removed().write(removed);

    ObjectNode json = Json.object().put("out", out.toString()).put("rows", rows);
    ArrayNode reworded = json.put("removed", clean.removedCount()).putArray("reworded");
    List<ObjectNode> shown = new ArrayList<>();
    for (CopyFamily.Copy copy : families.copies().filter(it -> it.hold().isEmpty()).toList()) {
      List<StoredRecipe> both = corpus.get(copy.recipe(), copy.partial().orElseThrow().other());
      Recipe recipe = both.get(0).recipe();
      Recipe kept = both.get(1).recipe();
      if (CopyExplanation.isReworded(recipe, kept)) {
        reworded.addObject().put("recipe", recipe.id()).put("kept", kept.id());
        shown.add(Json.object().put("recipe", name(recipe)).put("kept", name(kept)));
      }
    }
    List<ObjectNode> first = shown.subList(0, Math.min(SHOWN, shown.size()));
    return new DemoCleaning(
        json,
        String.join(
            "\n\n",
            clean.summary()
                + say(
                    " Reworded copies among those dropped: %,d.",
                    "除いたうち、言い換えられた重複は %,d 件です。", shown.size()),
            TextTable.of(Sheet.of("reworded", List.of("recipe", "kept"), first, row -> row)),
            say(
                "The clean corpus is %s, and %s lists what went. Review the rest in Duplicates > Groups.",
                "整理後のコーパスは %s、除いたレシピの一覧は %s です。残りは「重複 > グループ」で確認できます。", out, removed)));
  }

  static String name(Recipe recipe) {
    return recipe.id() + " " + recipe.title();
  }
}
