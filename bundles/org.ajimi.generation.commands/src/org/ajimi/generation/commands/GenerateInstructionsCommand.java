package org.ajimi.generation.commands;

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
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.tasks.InstructionsTask;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=instructions generate")
@Command(
    description = {
      "Writes numbered steps for a table of recipes, or for ingredients that are typed in.",
      "レシピの表や入力した材料から、番号付きの作り方を生成します。"
    },
    footer = {
      "  ajimi instructions generate drafts.jsonl --model steps --out steps.csv",
      "  ajimi instructions generate --model steps --ingredients 'egg, rice, green onion'"
    })
public final class GenerateInstructionsCommand extends GenerateCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = {"Recipes, which need only ingredients.", "レシピの表。材料だけあれば十分です。"})
  Optional<Path> file = Optional.empty();

  @Option(
      names = "--ingredients",
      paramLabel = "A,B",
      description = {"Instead of FILE: the ingredients.", "FILE の代わりに指定する材料。"})
  String ingredients = "";

  @Override
  GenerationTask task() {
    return new InstructionsTask();
  }

  @Override
  List<Prompt> prompts(Project project, TrainingRun run, Terminal terminal) {
    if (file.isPresent() == !ingredients.isEmpty()) {
      throw Problem.of(
          "Give either a file or --ingredients.", "ファイルか --ingredients のどちらかを指定してください。");
    }
    if (file.isEmpty()) {
      return List.of(InstructionsTask.prompt(List.of(ingredients.split("[、,，]"))));
    }
    return DraftPrompts.read(
        task(), file.get(), "", DishExtractor.of(project), terminal.progress());
  }
}
