package org.ajimi.dictionary.formats;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** A dictionary as the text of a {@link DictionaryFormat}, and what that could not hold. */
public final class FormattedDictionary {
  /** A name that was left out, or written only in part. */
  public record Omission(String name, String reason) {}

  private final StringBuilder text = new StringBuilder();
  private final List<Omission> omissions = new ArrayList<>();
  private int entries;

  FormattedDictionary() {}

  void header(String lines) {
    text.append(lines).append('\n');
  }

  void entry(String lines) {
    header(lines);
    entries++;
  }

  void omit(String name, String reason) {
    omissions.add(new Omission(name, reason));
  }

  public String text() {
    return text.toString();
  }

  /** How many words, rules or concepts the text has. */
  public int entries() {
    return entries;
  }

  public List<Omission> omissions() {
    return List.copyOf(omissions);
  }

  /** A line for each reason, with all its names; empty if nothing was left out. */
  public String describeOmissions() {
    Map<String, List<String>> byReason = new LinkedHashMap<>();
    omissions.forEach(
        one -> byReason.computeIfAbsent(one.reason, any -> new ArrayList<>()).add(one.name));
    var lines = new StringJoiner("\n");
    byReason.forEach(
        (reason, names) ->
            lines.add(
                say(
                    "Left out %,d (%s): %s",
                    "%,d 件を除きました（%s）: %s", names.size(), reason, String.join(" / ", names))));
    return lines.toString();
  }
}
