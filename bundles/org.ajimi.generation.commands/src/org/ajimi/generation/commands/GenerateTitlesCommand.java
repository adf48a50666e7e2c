package org.ajimi.generation.commands;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.core.Problem;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.generation.runs.DraftPrompts;
import org.ajimi.generation.runs.GenerationTask;
import org.ajimi.generation.runs.Prompt;
import org.ajimi.generation.runs.TitleInput;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.tasks.TitlesTask;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=titles generate")
@Command(
    description = {
      "Writes titles for a table of recipes, or for one that is typed in.",
      "レシピの表や入力した 1 件から、タイトルを生成します。"
    },
    footer = {
      "  ajimi titles generate drafts.csv --model first --out titles.csv",
      "  ajimi titles generate --model first --dish 肉じゃが --summary 味がしみています --count 3"
    })
public final class GenerateTitlesCommand extends GenerateCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = {"Recipes, which need no title.", "レシピの表。タイトルは不要です。"})
  Optional<Path> file = Optional.empty();

  @Option(
      names = "--dish",
      paramLabel = "NAME",
      description = {
        "The dish of recipes without a dish field. The default is the one in the title.",
        "dish 列のないレシピの料理名。既定はタイトルに含まれる料理名です。"
      })
  String dish = "";

  @Option(
      names = "--summary",
      paramLabel = "TEXT",
      description = {"Without FILE: the summary.", "FILE を使わないときの紹介文。"})
  String summary = "";

  @Option(
      names = "--ingredients",
      paramLabel = "A,B",
      description = {"Without FILE: the ingredients.", "FILE を使わないときの材料。"})
  String ingredients = "";

  @Override
  GenerationTask task() {
    return new TitlesTask();
  }

  @Override
  List<Prompt> prompts(Project project, TrainingRun run, Terminal terminal) {
    if (file.isEmpty()) {
      return List.of(TitlesTask.typed(dish, ingredients, summary));
    }
    if (!(summary + ingredients).isEmpty()) {
      throw Problem.of(
          "Give either a file, or --summary and --ingredients.",
          "ファイルか、--summary と --ingredients のどちらかを指定してください。");
    }
    var dishes = DishExtractor.of(project);
    List<Prompt> prompts = DraftPrompts.read(task(), file.get(), dish, dishes, terminal.progress());
    long without = prompts.stream().filter(prompt -> prompt.dish().isEmpty()).count();
    if (without > 0 && run.plan().material().input() != TitleInput.SUMMARY) {
      terminal.message(
          say(
              "%,d of %,d recipes have no dish, so the model chooses theirs.",
              "%2$,d 件中 %1$,d 件は料理名がないため、モデルが料理を決めます。", without, prompts.size()));
    }
    return prompts;
  }
}
