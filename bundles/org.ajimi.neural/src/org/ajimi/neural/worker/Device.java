package org.ajimi.neural.worker;

/** What computes: the processor, an NVIDIA GPU, or the GPU if one is ready. */
public enum Device {
  AUTO,
  CPU,
  CUDA
}
