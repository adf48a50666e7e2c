package org.ajimi.dictionary.commands.ingredients;

import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.OutOption;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.dictionary.ingredients.IngredientTables;
import org.ajimi.dictionary.ingredients.Selection;
import org.ajimi.dictionary.ingredients.Survey;
import org.ajimi.dictionary.ingredients.clusters.Clusters;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients cluster")
@Command(
    description = "Proposes clusters of ingredient names, and says why each member joined.",
    footer = "  ajimi ingredients cluster --method published --seed 7 --out clusters.xlsx")
public final class ClusterCommand extends ProjectCommand {
  @Option(
      names = "--show",
      paramLabel = "WHICH",
      description =
          "open (to review; the default), written (open, by spelling or reading alone), similar"
              + " (the other open ones), approved, or all (every name).")
  Selection selection = Selection.OPEN;

  @Option(names = "--find", paramLabel = "TEXT", description = "Only clusters with such a name.")
  String text = "";

  @Mixin ClusterOptions options = new ClusterOptions();
  @Mixin OutOption out = new OutOption();

  @Override
  protected void run(Project project, Terminal terminal) {
    Optional<Path> file = out.checked();
    Survey survey = options.survey(project, terminal);
    Clusters clusters = options.clusters(survey, project, terminal);
    terminal.rows(
        IngredientTables.clusters(selection.from(clusters, text)),
        file,
        IngredientTables.summary(clusters) + "\n" + survey.provenance(options.request()));
  }
}
