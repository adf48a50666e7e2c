package org.ajimi.dictionary.commands.ingredients;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.OutOption;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.dictionary.ingredients.IngredientTables;
import org.ajimi.dictionary.ingredients.Survey;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;
import org.ajimi.tables.TableWriter;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients vectors")
@Command(
    description = {
      "Trains word2vec on the ingredient lists, and writes the vectors if asked.",
      "材料リストで word2vec を学習し、指定があればベクトルを書き出します。"
    },
    footer = "  ajimi ingredients vectors --method published --out vectors.jsonl")
public final class VectorsCommand extends ProjectCommand {
  @Mixin ClusterOptions options = new ClusterOptions();
  @Mixin OutOption out = new OutOption();

  @Override
  protected void run(Project project, Terminal terminal) {
    Optional<Path> file = out.checked();
    Survey survey = options.survey(project, terminal);
    Sheet sheet = IngredientTables.vectors(survey);
    file.ifPresent(path -> TableWriter.write(path, sheet.columns(), sheet.rows()));
    double seconds = survey.trainingTime().toMillis() / 1000.0;
    terminal.result(
        Json.object()
            .put("names", survey.names().size())
            .put("vectors", survey.vectors().size())
            .put("passes", survey.training().passes())
            .put("threads", survey.training().threads())
            .put("seed", survey.training().seed())
            .put("corpus", survey.corpusVersion())
            .put("training_seconds", seconds),
        say(
                "%,d of %,d names have vectors. Training took %.1f s.%n",
                "%2$,d 件の名前のうち %1$,d 件にベクトルがあります。学習時間は %3$.1f 秒です。%n",
                survey.vectors().size(),
                survey.names().size(),
                seconds)
            + survey.provenance(options.request()));
  }
}
