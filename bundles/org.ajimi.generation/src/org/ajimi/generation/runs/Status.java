package org.ajimi.generation.runs;

import java.time.Instant;
import org.ajimi.neural.worker.Hardware;

/**
 * A run's state, as last written.
 *
 * @param message why it failed
 * @param owner the process that runs it, by its id and the time when it took the run
 * @param hardware what it was last asked to run on
 * @param baseRevision the commit or digest of the base that it started from; empty until it starts
 */
public record Status(
    State state, String message, String owner, Hardware hardware, String baseRevision) {
  Status then(State next, String why) {
    return new Status(
        next,
        why,
        next == State.RUNNING ? ProcessHandle.current().pid() + " " + Instant.now() : "",
        hardware,
        baseRevision);
  }

  Status on(Hardware other) {
    return new Status(state, message, owner, other, baseRevision);
  }

  Status from(String revision) {
    return new Status(state, message, owner, hardware, revision);
  }
}
