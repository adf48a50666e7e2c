package org.ajimi.evaluation.checks;

import static org.ajimi.core.Language.say;

import java.util.Collection;
import java.util.Optional;

/**
 * What a check found in one title.
 *
 * @param passed empty if it could not tell
 * @param words the words that decided it, if any did
 */
public record CheckResult(Optional<Boolean> passed, String words) {
  public static final CheckResult UNDECIDED = new CheckResult(Optional.empty(), "");

  public static CheckResult of(boolean passed, String words) {
    return new CheckResult(Optional.of(passed), words);
  }

  /** Passes if there are none. */
  public static CheckResult failingOn(Collection<String> faults) {
    return of(faults.isEmpty(), String.join("、", faults));
  }

  public String wording() {
    String outcome =
        passed
            .map(yes -> yes ? say("passed", "合格") : say("failed", "不合格"))
            .orElse(say("cannot tell", "判定不能"));
    return words.isEmpty() ? outcome : outcome + ": " + words;
  }
}
