package org.ajimi.dictionary.commands.ingredients;

import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.TableCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.dictionary.ingredients.IngredientStatistics;
import org.ajimi.dictionary.ingredients.IngredientTables;
import org.ajimi.dictionary.ingredients.clusters.Clusters;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients cluster")
@Command(
    description = {
      "Proposes clusters of ingredient names, and says why each member joined.",
      "材料名のクラスターを、根拠とともに提案します。"
    },
    footer = "  ajimi ingredients cluster --method published --seed 7 --out clusters.xlsx")
public final class ClusterCommand extends TableCommand {
  @Mixin SelectionOptions shown = new SelectionOptions();
  @Mixin ClusterOptions options = new ClusterOptions();

  @Override
  protected void run(Project project, Optional<Path> file, Terminal terminal) {
    IngredientStatistics statistics = options.statistics(project, terminal);
    Clusters clusters = options.clusters(statistics, project, terminal);
    terminal.rows(
        IngredientTables.clusters(shown.from(clusters)),
        file,
        IngredientTables.summary(clusters) + "\n" + statistics.provenance(options.request()));
  }
}
