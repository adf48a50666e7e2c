package org.ajimi.dictionary.commands.ingredients;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.TableCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.core.NamedCount;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.ingredients.IngredientLists;
import org.ajimi.dictionary.ingredients.IngredientTables;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients names")
@Command(
    description = {
      "Counts the corpus's ingredient names, and gives their approved forms.",
      "コーパスの材料名を数え、承認済みの表記を示します。"
    },
    footer = "  ajimi ingredients names --out names.csv")
public final class NamesCommand extends TableCommand {

  @Override
  protected void run(Project project, Optional<Path> file, Terminal terminal) {
    DictionarySnapshot dictionary = ClusterOptions.dictionary(project).read();
    var corpus = new Corpus(project);
    List<NamedCount> names =
        IngredientLists.read(corpus, corpus.version().size(), terminal.progress()).names();
    terminal.rows(IngredientTables.names(names, dictionary), file, "");
  }
}
