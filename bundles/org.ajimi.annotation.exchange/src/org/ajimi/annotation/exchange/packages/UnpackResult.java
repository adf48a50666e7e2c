package org.ajimi.annotation.exchange.packages;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import org.ajimi.core.KeyedEnum;

/**
 * What opening a package did.
 *
 * @param project the annotator's project folder
 * @param items how many the package holds
 */
public record UnpackResult(
    Path project, String campaign, String annotator, int items, boolean retired, State state) {

  /** How the package stood to what the project had. */
  public enum State implements KeyedEnum {
    CREATED,
    UPDATED,
    /** The project had this very package already. */
    UNCHANGED,
    /** The project has a newer package, and was left as it was. */
    OLDER
  }

  public String summary() {
    if (state == State.OLDER) {
      return say(
          "%s already has a newer package of %s, so nothing was changed.",
          "%s には %s のより新しいパッケージが入っているため、何も変更していません。", project, campaign);
    }
    if (retired) {
      return say(
          "%s has been retired from %s. Answers not yet sent can still be packed and sent back.",
          "%s は %s の担当から外れました。未送付の回答は引き続き返送できます。", annotator, campaign);
    }
    return say(
        "%s has %,d items of %s for %s.",
        "%1$s に %3$s の %2$,d 項目（作業者: %4$s）が入っています。", project, items, campaign, annotator);
  }
}
