package org.ajimi.neural.seq;

import org.ajimi.core.KeyedEnum;

/** The numbers that a network computes with. Weights are always stored as float32. */
public enum Precision implements KeyedEnum {
  /** Training: bfloat16 where that is fast. Decoding: int8 on x86, and on a GPU as for training. */
  AUTO,
  FP32,
  BF16,
  /** For decoding on x86 only. */
  INT8
}
