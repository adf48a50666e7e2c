package org.ajimi.corpus.importing;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.ajimi.core.Problem;
import org.ajimi.tables.Headers;

/** What each column of one file becomes: as the user chose, else as its header suggests. */
public final class ColumnMapping {
  private final List<String> headers;
  private final Map<String, Target> chosen = new HashMap<>();
  private final Map<Target, Integer> bestRanks = new HashMap<>();
  private final Map<String, Target> resolved = new ConcurrentHashMap<>();

  public ColumnMapping(List<String> headers, Map<String, Target> choices) {
    this.headers = List.copyOf(headers);
    choices.forEach((header, target) -> chosen.put(Headers.key(header), target));
    for (String header : headers) {
      Target choice = chosen.get(Headers.key(header));
      if (choice == null) {
        suggestion(header).ifPresent(to -> bestRanks.merge(to, to.rank(header), Math::min));
      } else {
        bestRanks.put(choice, choice.isList() ? Math.max(0, choice.rank(header)) : -1);
      }
    }
  }

  /** Whether a cell looks like a header, which is how the header row is found under a title. */
  static boolean recognises(String header, Map<String, Target> choices) {
    return suggestion(header).isPresent()
        || choices.keySet().stream().map(Headers::key).anyMatch(Headers.key(header)::equals);
  }

  private static Optional<Target> suggestion(String header) {
    return Arrays.stream(Target.values()).filter(target -> target.rank(header) >= 0).findFirst();
  }

  public List<String> headers() {
    return headers;
  }

  /** Also answers for a key that only later rows of a JSON file have. */
  public Target targetOf(String header) {
    Target known = resolved.get(header);
    return known != null ? known : resolved.computeIfAbsent(header, this::resolve);
  }

  private Target resolve(String header) {
    Target choice = chosen.get(Headers.key(header));
    if (choice != null) {
      return choice;
    }
    return suggestion(header)
        .filter(target -> target.rank(header) <= bestRanks.getOrDefault(target, Integer.MAX_VALUE))
        .orElse(Target.KEEP);
  }

  void requireTitle() {
    if (headers.isEmpty()) {
      throw Problem.of(
          "the file is empty, or none of its rows can be read.", "ファイルが空か、読み込める行がありません。");
    }
    if (headers.stream().noneMatch(header -> targetOf(header) == Target.TITLE)) {
      throw Problem.of(
          "no column holds the title. The columns are: %s. Choose the one that holds it (in a command, --column HEADER=title).",
          "タイトルの列がありません。列: %s。タイトルの列を選んでください（コマンドでは --column 列名=title）。",
          String.join(", ", headers));
    }
  }
}
