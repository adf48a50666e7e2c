package org.ajimi.neural.worker;

import org.ajimi.core.Problem;

/** What a worker may use. No threads, 0, means one for each core. */
public record Hardware(Device device, int threads) {
  private static final int MOST_THREADS = 1024;

  public Hardware {
    if (threads < 0 || threads > MOST_THREADS) {
      throw Problem.of(
          "The number of threads must be from 1 to %d, or 0 for all cores, not %d.",
          "スレッド数は 1 から %d まで、または全コアを表す 0 にしてください（指定は %d）。", MOST_THREADS, threads);
    }
  }

  /**
   * With the CPU or CUDA as its device, and its threads counted. Asking for CUDA where it is not
   * ready is a problem.
   */
  public Hardware resolved() {
    return new Hardware(
        Cuda.state().choose(device),
        threads == 0 ? Runtime.getRuntime().availableProcessors() : threads);
  }
}
