package org.ajimi.annotation.commands.campaign;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Clock;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.ItemFacts.Role;
import org.ajimi.annotation.setup.CreateCampaign;
import org.ajimi.annotation.setup.ItemTableReader;
import org.ajimi.annotation.setup.NewCampaign;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.Corpus;
import org.ajimi.evaluation.forms.ProjectForms;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=campaign create")
@Command(
    description = {
      "Starts a campaign: a form, items and annotators.",
      "フォーム、項目、作業者を決めてキャンペーンを始めます。"
    },
    footer =
        "  ajimi campaign create pilot --form duplicates --items pairs.csv --annotators a,b"
            + " --overlap 120")
public final class CreateCommand extends ProjectCommand {
  @Parameters(
      paramLabel = "NAME",
      description = {"The new campaign.", "新しいキャンペーンの名前。"})
  String name = "";

  @Option(
      names = "--form",
      paramLabel = "FORM",
      description = {
        "duplicates (the default), titles, ratings, preference, instructions or a form's file.",
        "duplicates（既定）、titles、ratings、preference、instructions、またはフォームのファイル。"
      })
  String formName = FormSource.DUPLICATES;

  @Option(
      names = "--items",
      required = true,
      paramLabel = "FILE",
      description = {
        "A table of recipe and original, or of recipe, system and text.",
        "recipe と original の表、または recipe・system・text の表。"
      })
  Path items = Path.of("");

  @Option(
      names = "--annotators",
      required = true,
      paramLabel = "A,B",
      description = {"Their names, between commas.", "名前をコンマで区切って並べます。"})
  String annotators = "";

  @Option(
      names = "--gold",
      paramLabel = "FILE",
      description = {
        "Items with a label column, mixed in unannounced to measure accuracy.",
        "label 列のある項目。正解率を測るため、知らせずに混ぜます。"
      })
  Optional<Path> gold = Optional.empty();

  @Option(
      names = "--practice",
      paramLabel = "FILE",
      description = {
        "Items with label and feedback columns, shown first.",
        "label 列と feedback 列のある項目。最初に表示します。"
      })
  Optional<Path> practice = Optional.empty();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = {"For the assignment. The default is 1.", "割り当ての乱数シード。既定は 1 です。"})
  long seed = 1;

  @Mixin GuidelineOptions guideline = new GuidelineOptions();

  private OptionalInt overlap = OptionalInt.empty();

  @Option(
      names = "--overlap",
      paramLabel = "N|all",
      description = {
        "How many items everyone labels; the rest are split. The default is all.",
        "全員がラベルを付ける項目の数。残りは分担します。既定は all です。"
      })
  void setOverlap(String text) {
    overlap = NewCampaign.overlapIn(text);
  }

  @Override
  protected void run(Project project, Terminal terminal) {
    FormSource source = new ProjectForms(project).open(formName);
    Map<Role, Path> tables = new EnumMap<>(Map.of(Role.SHARED, items));
    gold.ifPresent(file -> tables.put(Role.GOLD, file));
    practice.ifPresent(file -> tables.put(Role.PRACTICE, file));
    var request =
        new NewCampaign(
            name,
            new FormSource(source.xml(), guideline.read().orElse(source.guideline())),
            ItemTableReader.read(tables, source, terminal.services(), terminal.progress()),
            NewCampaign.annotatorsIn(annotators),
            overlap,
            seed,
            String.valueOf(items.getFileName()));
    var created =
        CreateCampaign.run(
            new Corpus(project),
            request,
            terminal.services(),
            Clock.systemUTC(),
            terminal.progress());
    created.photoNote().ifPresent(terminal::message);
    ObjectNode json = Json.object().put("campaign", request.name()).put("items", created.items());
    created.campaign().activeAnnotators().forEach(json.putArray("annotators")::add);
    created.repeats().forEach(json.putArray("repeats")::add);
    terminal.result(json.put("seed", seed), created.summary());
  }
}
