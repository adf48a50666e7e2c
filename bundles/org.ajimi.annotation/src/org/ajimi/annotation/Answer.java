package org.ajimi.annotation;

import java.util.List;
import org.ajimi.core.Digest;

/**
 * One entry of the append-only record: a slot's whole response at one moment.
 *
 * @param guideline the version that the annotator had before them
 * @param given milliseconds since the epoch
 * @param duration milliseconds spent on it; 0 if unknown
 * @param replaces the ids of the answers that stood in the slot until then
 */
public record Answer(
    Slot slot, Response response, int guideline, long given, long duration, List<String> replaces) {

  /**
   * A digest of everything else. So the same answer has the same id on every machine, and one that
   * was damaged no longer matches its id. It is part of the stored format.
   */
  public String id() {
    var text = new StringBuilder();
    for (Object part :
        List.of(
            slot.item(),
            slot.annotator(),
            slot.question(),
            response.label(),
            response.reason(),
            response.note(),
            response.skipped(),
            response.flagged(),
            guideline,
            given,
            duration,
            String.join(" ", replaces))) {
      String value = part.toString();
      text.append(value.length()).append(':').append(value);
    }
    return Digest.hex(text.toString(), 12);
  }
}
