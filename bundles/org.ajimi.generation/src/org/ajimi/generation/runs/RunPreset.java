package org.ajimi.generation.runs;

import org.ajimi.neural.worker.Device;

/**
 * The choices from which a task makes a new run's settings.
 *
 * @param published whether they are to be the paper's instead of Ajimi's
 * @param japanese whether the corpus is
 */
public record RunPreset(
    NetworkArchitecture architecture, boolean published, boolean japanese, Device device) {
  public boolean onGpu() {
    return device == Device.CUDA;
  }
}
