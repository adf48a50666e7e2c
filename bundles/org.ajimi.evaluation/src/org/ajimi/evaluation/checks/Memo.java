package org.ajimi.evaluation.checks;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Remembers a function's results, for any thread. When it has too many it starts again. */
final class Memo<K, V> {
  private static final int MOST = 100_000;

  private final Map<K, V> results = new ConcurrentHashMap<>();
  private final Function<K, V> function;

  Memo(Function<K, V> function) {
    this.function = function;
  }

  V of(K key) {
    if (results.size() > MOST) {
      results.clear();
    }
    return results.computeIfAbsent(key, function);
  }
}
