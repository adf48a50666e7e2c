package org.ajimi.detector.labels;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ajimi.core.Language;
import org.ajimi.core.Problem;
import org.ajimi.tables.TypedLabel;

/** What the guideline calls a pair. */
public enum PairLabel {
  EXACT("exact 完全重複"),
  /** Also any duplicate that is not known to be exact. */
  PARTIAL("partial 部分重複 duplicate 重複 1 true yes はい"),
  DISTINCT("distinct 非重複 nonduplicate notduplicate 0 -1 false no いいえ");

  private final List<String> spellings;

  PairLabel(String spellings) {
    this.spellings = List.of(spellings.split(" "));
  }

  public String key() {
    return spellings.get(0);
  }

  public String title() {
    return Language.current().pick(key(), spellings.get(1));
  }

  public boolean isDuplicate() {
    return this != DISTINCT;
  }

  static PairLabel parse(String typed) {
    String key = TypedLabel.key(typed);
    return Stream.of(values())
        .filter(label -> label.spellings.contains(key))
        .findFirst()
        .orElseThrow(
            () ->
                Problem.of(
                    "\"%s\" is not a label. Use exact, partial or distinct, or else 1 and 0.",
                    "「%s」はラベルではありません。exact・partial・distinct、または 1 と 0 を使ってください。", typed));
  }

  /** What two opinions have in common; empty if they differ on whether it is a duplicate at all. */
  static Optional<PairLabel> common(Optional<PairLabel> one, Optional<PairLabel> other) {
    if (one.equals(other)) {
      return one;
    }
    return one.filter(PairLabel::isDuplicate)
        .flatMap(first -> other.filter(PairLabel::isDuplicate))
        .map(both -> PARTIAL);
  }
}
