package org.ajimi.duplicates.commands;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.core.Problem;
import org.ajimi.corpus.Corpus;
import org.ajimi.detector.decisions.CopyDecision;
import org.ajimi.detector.decisions.DecisionFile;
import org.ajimi.detector.families.CopyFamilies;
import org.ajimi.detector.families.FamilySearch;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=duplicates decide")
@Command(
    description = {
      "Decides on families of copies, in the order split, keep, accept; or takes a decision back.",
      "重複のグループについて、split・keep・accept の順に決定します。決定の取り消しもできます。"
    },
    footer = "  ajimi duplicates decide --split r7 --keep r2 --accept r2")
public final class DecideCommand extends ProjectCommand {
  @Option(
      names = "--split",
      paramLabel = "ID",
      description = {"This recipe is a stranger to its family.", "このレシピをグループから外します。"})
  List<String> split = new ArrayList<>();

  @Option(
      names = "--keep",
      paramLabel = "ID",
      description = {"This is the one of its family to keep.", "グループの中でこのレシピを残します。"})
  List<String> keep = new ArrayList<>();

  @Option(
      names = "--accept",
      paramLabel = "ID",
      description = {
        "In this recipe's family, all but the one kept are copies, and go.",
        "このレシピのグループで、残すもの以外を重複として確定します。"
      })
  List<String> accept = new ArrayList<>();

  @Option(
      names = "--undo",
      description = {"Take the last decision back.", "直前の決定を取り消します。"})
  boolean undo;

  @Option(
      names = "--redo",
      description = {"Make an undone decision again.", "取り消した決定をやり直します。"})
  boolean redo;

  @Mixin DetectorOption detector = new DetectorOption();

  @Override
  protected void run(Project project, Terminal terminal) {
    boolean deciding = !(split.isEmpty() && keep.isEmpty() && accept.isEmpty());
    if (Stream.of(deciding, undo, redo).filter(Boolean::booleanValue).count() != 1) {
      throw Problem.of(
          "Give --split, --keep or --accept with a recipe's id, or else just --undo or --redo.",
          "--split・--keep・--accept にレシピの ID を指定するか、--undo か --redo だけを指定してください。");
    }
    var file = new DecisionFile(project);
    List<CopyDecision> decisions =
        deciding ? decide(file, terminal) : List.of(undo ? file.undo() : file.redo());
    ArrayNode json = Json.array();
    List<String> lines = new ArrayList<>();
    for (CopyDecision each : decisions) {
      ObjectNode row = json.addObject().put("action", each.action().key()).put("undone", undo);
      ArrayNode others = row.put("recipe", each.recipe().id()).putArray("others");
      each.others().forEach(mark -> others.add(mark.id()));
      lines.add(undo ? each.undoneText() : each.savedText());
    }
    terminal.result(json, String.join("\n", lines));
  }

  /** Each decision sees its family as those before left it. If one fails, none is stored. */
  private List<CopyDecision> decide(DecisionFile file, Terminal terminal) {
    var corpus = new Corpus(file.project());
    var search =
        FamilySearch.run(
            corpus, detector.read(file.project()), terminal.services(), terminal.progress());
    List<CopyDecision> all = new ArrayList<>(file.read());
    int earlier = all.size();
    for (var step :
        List.of(
            Map.entry(CopyDecision.Action.SPLIT, split),
            Map.entry(CopyDecision.Action.KEEP, keep),
            Map.entry(CopyDecision.Action.ACCEPT, accept))) {
      Optional<CopyFamilies> current = Optional.empty();
      Set<OptionalInt> touched = new HashSet<>();
      for (String id : step.getValue()) {
        current = current.filter(known -> touched.add(known.indexOf(known.ids().number(id))));
        if (current.isEmpty()) {
          CopyFamilies regrouped = search.families(all, terminal.progress());
          current = Optional.of(regrouped);
          touched.clear();
          touched.add(regrouped.indexOf(regrouped.ids().number(id)));
        }
        all.add(current.get().decision(step.getKey(), current.get().ids().number(id)));
      }
    }
    List<CopyDecision> made = all.subList(earlier, all.size());
    file.add(made);
    return made;
  }
}
