package org.ajimi.evaluation.checks;

import java.util.List;
import org.ajimi.core.KeyedService;
import org.ajimi.core.Services;

/**
 * A service that judges a title by machine. To pass is the favourable answer, as yes is on the
 * paper's form, and a question's {@code check} names it by its key. Several threads may call it at
 * once.
 */
public interface TitleCheck extends KeyedService {
  CheckResult check(AnalysedTitle title);

  /** Whether a comparison of runs that write titles has the share that passes. */
  default boolean comparesRuns() {
    return true;
  }

  static List<TitleCheck> installed(Services services) {
    return KeyedService.installed(services, TitleCheck.class);
  }
}
