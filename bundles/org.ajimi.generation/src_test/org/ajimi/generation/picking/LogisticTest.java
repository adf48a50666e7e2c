package org.ajimi.generation.picking;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LogisticTest {
  @Test
  void recoversTheWeightsThatMadeTheData() {
    var random = new Random(1);
    List<Logistic.Example> examples = new ArrayList<>();
    for (int i = 0; i < 40_000; i++) {
      double a = random.nextGaussian();
      double b = a + random.nextGaussian();
      boolean yes = random.nextDouble() < 1 / (1 + Math.exp(-(1.5 * a - b + 0.5)));
      examples.add(new Logistic.Example(new double[] {a, b}, yes));
    }
    assertArrayEquals(new double[] {1.5, -1, 0.5}, Logistic.fit(examples, 2).weights(), 0.05);
  }

  @Test
  void withoutExamplesEverythingIsKept() {
    assertTrue(Logistic.fit(List.of(), 1).probability(new double[] {7}) >= Judge.KEEP_FROM);
  }
}
