package org.ajimi.generation.runs;

import static org.ajimi.core.Language.say;
import static org.ajimi.neural.seq.TrainingSchedule.requireRange;

import org.ajimi.neural.seq.DecodingSettings;
import org.ajimi.neural.seq.Precision;

/**
 * How a trained model is asked to write.
 *
 * @param count texts for each recipe
 * @param beams how many texts are compared, at least
 * @param topK sample among this many tokens; 0 for beam search
 * @param noRepeat no run of this many tokens occurs twice; 0 allows any
 * @param guarded whether the text is held to the recipe's dish and ingredients
 */
public record GenerationSettings(
    int count,
    int beams,
    int topK,
    double temperature,
    double lengthPenalty,
    int noRepeat,
    boolean guarded,
    Precision precision,
    long seed) {
  public GenerationSettings {
    requireRange(say("number of suggestions", "候補の数"), count, 1, 32);
    requireRange(say("number of beams", "ビーム数"), beams, 1, 64);
    new DecodingSettings(beams, topK, temperature, lengthPenalty, noRepeat, 1, 2, seed).width();
  }

  public GenerationSettings guarded(boolean other) {
    return new GenerationSettings(
        count, beams, topK, temperature, lengthPenalty, noRepeat, other, precision, seed);
  }

  /** Several texts get spare beams, because different tokens can spell the same text. */
  public DecodingSettings settings(int longest) {
    return new DecodingSettings(
        Math.max(beams, count == 1 ? 1 : 2 * count),
        topK,
        temperature,
        lengthPenalty,
        noRepeat,
        1,
        longest,
        seed);
  }
}
