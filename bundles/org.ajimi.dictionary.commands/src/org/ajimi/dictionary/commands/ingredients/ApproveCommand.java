package org.ajimi.dictionary.commands.ingredients;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.core.Problem;
import org.ajimi.dictionary.Edit;
import org.ajimi.dictionary.Statement;
import org.ajimi.dictionary.commands.DictionaryCommand;
import org.ajimi.dictionary.ingredients.Rulings;
import org.ajimi.dictionary.ingredients.clusters.Cluster;
import org.ajimi.dictionary.ingredients.clusters.Clusters;
import org.ajimi.dictionary.ingredients.clusters.Reason;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients approve")
@Command(
    description = "Puts a proposed cluster, or all of them, into the dictionary.",
    footer = {
      "  ajimi ingredients approve たまねぎ --as 玉ねぎ --except 新玉ねぎ --never",
      "  ajimi ingredients approve --all reading"
    })
public final class ApproveCommand extends ProjectCommand {
  /** The grounds that can be approved in bulk. */
  enum Grounds {
    SPELLING,
    READING,
    SOUND,
    SIMILAR
  }

  /** One cluster, and what to make of it. */
  static final class One {
    @Parameters(paramLabel = "NAME", description = "Any member of the cluster.")
    String member = "";

    @Option(names = "--as", paramLabel = "NAME", description = "The name that it is to go by.")
    Optional<String> name = Optional.empty();

    @Option(names = "--except", paramLabel = "NAME", description = "A member to leave out.")
    List<String> except = new ArrayList<>();

    @Option(names = "--never", description = "Rule that those left out never merge with it.")
    boolean never;
  }

  /** Either one cluster or all. */
  static final class Target {
    @ArgGroup(exclusive = false)
    One one = new One();

    @Option(
        names = "--all",
        paramLabel = "GROUNDS",
        description =
            "Every member that joined on these grounds or surer ones: spelling, reading, sound,"
                + " similar.")
    Optional<Grounds> all = Optional.empty();
  }

  @ArgGroup(multiplicity = "1")
  Target target = new Target();

  @Mixin ClusterOptions options = new ClusterOptions();

  @Override
  protected void run(Project project, Terminal terminal) {
    Clusters clusters = options.clusters(project, terminal);
    Edit edit =
        target
            .all
            .map(grounds -> Rulings.mergeAll(clusters.all(), Reason.valueOf(grounds.name())))
            .orElseGet(() -> edit(target.one, clusters));
    DictionaryCommand.report(ClusterOptions.dictionary(project).apply(edit), terminal);
  }

  private static Edit edit(One one, Clusters clusters) {
    Cluster cluster = clusters.of(one.member);
    List<String> ticked = new ArrayList<>(cluster.names());
    for (String name : one.except) {
      if (!ticked.removeIf(member -> Statement.key(member).equals(Statement.key(name)))) {
        throw Problem.of(
            "\"%s\" is not among %s.", "「%s」は %s に含まれていません。", name, String.join(", ", ticked));
      }
    }
    String name = one.name.orElse(ticked.isEmpty() ? cluster.name() : ticked.get(0));
    Rulings.Rest rest = one.never ? Rulings.Rest.NEVER : Rulings.Rest.OPEN;
    return Rulings.merge(cluster, clusters.dictionary(), name, ticked, rest);
  }
}
