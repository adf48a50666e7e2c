package org.ajimi.dictionary.commands.ingredients;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.TableCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.dictionary.ingredients.IngredientStatistics;
import org.ajimi.dictionary.ingredients.IngredientTables;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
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
public final class VectorsCommand extends TableCommand {
  @Mixin ClusterOptions options = new ClusterOptions();

  @Override
  protected void run(Project project, Optional<Path> file, Terminal terminal) {
    IngredientStatistics statistics = options.statistics(project, terminal);
    file.ifPresent(IngredientTables.vectors(statistics)::write);
    double seconds = statistics.trainingTime().toMillis() / 1000.0;
    terminal.result(
        Json.object()
            .put("names", statistics.names().size())
            .put("vectors", statistics.vectors().size())
            .put("passes", statistics.settings().passes())
            .put("threads", statistics.settings().threads())
            .put("seed", statistics.settings().seed())
            .put("corpus", statistics.corpusVersion())
            .put("training_seconds", seconds),
        say(
                "%,d of %,d names have vectors. Training took %.1f s.%n",
                "%2$,d 件の名前のうち %1$,d 件にベクトルがあります。学習時間は %3$.1f 秒です。%n",
                statistics.vectors().size(),
                statistics.names().size(),
                seconds)
            + statistics.provenance(options.request()));
  }
}
