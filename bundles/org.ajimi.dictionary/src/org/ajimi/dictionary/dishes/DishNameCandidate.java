package org.ajimi.dictionary.dishes;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import org.ajimi.core.KeyedEnum;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/**
 * A word that may be a dish's name.
 *
 * @param gain exactly how many titles would gain a dish if it alone were accepted
 * @param examples the first few of those titles
 * @param soundsLike a dish in the dictionary that is read the same
 */
public record DishNameCandidate(
    String name, int gain, Source source, List<String> examples, Optional<String> soundsLike) {
  /** Where it was seen. */
  public enum Source implements KeyedEnum {
    LAST_NOUN,
    ENDING;

    public String label() {
      return this == LAST_NOUN ? say("last noun", "最後の名詞") : say("ending", "末尾");
    }
  }

  /** With name and canonical as an import reads them, so a filtered copy can be imported. */
  public static Sheet table(List<DishNameCandidate> candidates) {
    return Sheet.of(
        "candidates",
        List.of("name", "canonical", "gain", "source", "examples"),
        candidates,
        DishNameCandidate::row);
  }

  private ObjectNode row() {
    ObjectNode row =
        Json.object()
            .put("name", name)
            .put("canonical", soundsLike.isEmpty() ? null : soundsLike.get())
            .put("gain", gain)
            .put("source", source.key());
    examples.forEach(row.putArray("examples")::add);
    return row;
  }
}
