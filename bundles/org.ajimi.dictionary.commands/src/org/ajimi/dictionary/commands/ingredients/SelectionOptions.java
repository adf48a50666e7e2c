package org.ajimi.dictionary.commands.ingredients;

import java.util.List;
import org.ajimi.dictionary.ingredients.Selection;
import org.ajimi.dictionary.ingredients.clusters.Cluster;
import org.ajimi.dictionary.ingredients.clusters.Clusters;
import picocli.CommandLine.Option;

/** Which clusters a command is about. */
final class SelectionOptions {
  @Option(
      names = "--show",
      paramLabel = "WHICH",
      description =
          "open (to review; the default), written (open, by spelling or reading alone), similar"
              + " (the other open ones), approved, or all (every name).")
  Selection selection = Selection.OPEN;

  @Option(names = "--find", paramLabel = "TEXT", description = "Only clusters with such a name.")
  String text = "";

  List<Cluster> from(Clusters clusters) {
    return selection.from(clusters, text);
  }
}
