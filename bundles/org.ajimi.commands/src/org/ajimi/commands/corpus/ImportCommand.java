package org.ajimi.commands.corpus;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.corpus.importing.ImportResult;
import org.ajimi.corpus.importing.Target;
import org.ajimi.duplicates.ScanCorpus;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.ajimi.tables.TableWriter;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=import")
@Command(
    description = "Imports recipes from JSON Lines, CSV, TSV or Excel, creating the project.",
    footer = "  ajimi import -p my-project recipes.csv --column 料理の名前=title")
public final class ImportCommand extends ProjectCommand {
  private static final int SHOWN = 100;

  @Parameters(arity = "1..*", paramLabel = "PATH", description = "Files, or folders of them.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--column",
      paramLabel = "HEADER=FIELD",
      description =
          "Read a column as id, title, summary, ingredients, amounts, steps, author, posted,"
              + " reports, category or image; or keep or ignore it.")
  Map<String, Target> columns = new LinkedHashMap<>();

  @Option(names = "--update", description = "Let a known id take new content.")
  boolean update;

  @Option(names = "--prefix", paramLabel = "TEXT", description = "Put this before every id.")
  String prefix = "";

  @Option(
      names = "--rejected",
      paramLabel = "FILE",
      description = "Write why each row was rejected to this table.")
  Optional<Path> rejectedFile = Optional.empty();

  @Override
  protected Project open(Path project) {
    rejectedFile.ifPresent(TableWriter::check);
    if (!Project.existsIn(project)) {
      request().checked();
    }
    return Project.openOrCreate(project);
  }

  private ImportRequest request() {
    return new ImportRequest(paths, columns, update, prefix);
  }

  @Override
  protected void run(Project project, Terminal terminal) {
    var corpus = new Corpus(project);
    ImportResult result = ImportRecipes.run(corpus, request(), terminal.progress());
    ScanCorpus.prepareAfter(result, corpus, terminal.progress());
    ObjectNode json =
        Json.object()
            .put("read", result.read())
            .put("added", result.added())
            .put("updated", result.updated())
            .put("unchanged", result.unchanged())
            .put("rejected", result.rejected());
    ArrayNode problems = json.putArray("problems");
    result.problems().stream().limit(SHOWN).forEach(problems::add);
    problems.forEach(problem -> terminal.message(problem.asText()));
    if (rejectedFile.isPresent()) {
      result.writeProblems(rejectedFile.get());
    } else if (result.rejected() > SHOWN) {
      terminal.message(
          say(
              "… and %,d more. --rejected FILE lists them.",
              "… ほか %,d 行。--rejected FILE で一覧を書き出せます。", result.rejected() - SHOWN));
    }
    terminal.result(json, result.summary());
    if (result.rejected() > 0) {
      terminal.fail();
    }
  }
}
