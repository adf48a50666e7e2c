package org.ajimi.generation.runs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;
import org.ajimi.text.Folding;

final class NearCopies implements AutoCloseable {
  private final List<List<Set<String>>> all = new ArrayList<>();

  void add(List<String> texts) {
    all.add(
        texts.stream()
            .map(
                t -> {
                  int[] c = Folding.fold(t).codePoints().toArray();
                  Set<String> s = new HashSet<>();
                  for (int i = 0; i + 3 <= c.length; i++) s.add(new String(c, i, 3));
                  return s;
                })
            .toList());
  }

  int[] groups(Progress progress) {
    int[] g = IntStream.range(0, all.size()).toArray();
    for (int k = 0; k < all.get(0).size(); k++) {
      Map<String, List<Integer>> index = new HashMap<>();
      for (int i = 0; i < g.length; i++) {
        int[] n = new int[i];
        for (String s : all.get(i).get(k)) {
          List<Integer> l = index.computeIfAbsent(s, x -> new ArrayList<>());
          for (int j : l) n[j]++;
          l.add(i);
        }
        for (int j = 0; j < i; j++)
          if (n[j] > 0 && 2 * n[j] >= all.get(i).get(k).size() + all.get(j).get(k).size() - n[j]) {
            int a = g[i], b = g[j];
            for (int x = 0; x < g.length; x++) if (g[x] == a) g[x] = b;
          }
      }
    }
    return g;
  }

  @Override
  public void close() {}
}
