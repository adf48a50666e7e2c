package org.ajimi.generation.runs;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ajimi.core.Problem;
import org.ajimi.neural.seq.Schedule;
import org.ajimi.neural.seq.Transformer;
import org.ajimi.neural.seq.WarmStart;

/**
 * The network of a run, and where its weights start.
 *
 * @param base a name on Hugging Face, or a folder
 * @param layers how many of the base's each half keeps; 0 for all
 * @param trim whether the vocabulary is cut down to what the corpus needs
 */
public record Design(
    Architecture architecture, String base, int layers, boolean trim, WarmStart.Cross cross) {
  public Design {
    Schedule.require(layers >= 0 && layers <= 48, say("number of layers", "層の数"), "0", "48");
    base =
        Files.isDirectory(Path.of(base.strip())) && !base.isBlank()
            ? Path.of(base.strip()).toAbsolutePath().normalize().toString()
            : base.strip();
  }

  /**
   * @param config the base's {@code config.json}
   */
  public Transformer network(JsonNode config, int words) {
    Transformer network = Transformer.on(config, layers, words, architecture.isShared());
    if (network.isRoberta() != architecture.isRoberta()) {
      throw Problem.of(
          "%s is not a base for %s. Choose another architecture, or a base such as %s.",
          "%s は %s のベースにできません。別のアーキテクチャか、%s などのベースを選んでください。",
          base,
          architecture.title(),
          architecture.usualBase());
    }
    return network;
  }
}
