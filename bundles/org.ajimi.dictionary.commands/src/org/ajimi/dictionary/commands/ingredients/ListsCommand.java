package org.ajimi.dictionary.commands.ingredients;

import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.TableCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.ingredients.IngredientTables;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients lists")
@Command(
    description = {
      "Gives each recipe's ingredients as names, in their approved forms.",
      "各レシピの材料を、承認済みの表記の名前で出力します。"
    },
    footer = "  ajimi ingredients lists --out lists.jsonl")
public final class ListsCommand extends TableCommand {

  @Override
  protected void run(Project project, Optional<Path> file, Terminal terminal) {
    DictionarySnapshot dictionary = ClusterOptions.dictionary(project).read();
    terminal.rows(IngredientTables.lists(new Corpus(project), dictionary, Progress.NONE), file, "");
  }
}
