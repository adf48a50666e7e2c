package org.ajimi.duplicates.cooking;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HighestSumsTest {
  @ParameterizedTest(name = "{0} wanted")
  @ValueSource(ints = {1, 2, 7, 100, 2500})
  void itEqualsSortingAndCanBeUsedAgain(int wanted) {
    var random = new Random(wanted);
    var sums = new HighestSums(3001, wanted);
    for (int round = 0; round < 60; round++) {
      int limit = round % 3 == 0 ? 3001 : round % 3 == 1 ? round / 3 : random.nextInt(3001);
      int[] plain = new int[limit];
      int largest = 1 + random.nextInt(110);
      for (int left = limit * random.nextInt(8) / 2; left > 0; left--) {
        int position = random.nextInt(limit);
        int amount = 1 + random.nextInt(largest);
        plain[position] += amount;
        sums.add(position, amount);
      }
      assertEquals(
          IntStream.range(0, limit)
              .filter(position -> plain[position] > 0)
              .boxed()
              .sorted(Comparator.comparing(position -> -Math.min(127, plain[position])))
              .limit(wanted)
              .sorted()
              .toList(),
          Arrays.stream(sums.take(limit)).boxed().toList(),
          "round " + round);
    }
  }
}
