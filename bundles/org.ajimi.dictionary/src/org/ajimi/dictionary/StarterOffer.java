package org.ajimi.dictionary;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ajimi.dictionary.DictionaryLine.Verb;
import org.ajimi.tables.Sheet;

/**
 * What the starter dictionary has gained since the edition that a project's dictionary began with.
 * It changes only what the curators have left as it was.
 */
public final class StarterOffer {
  private final DictionaryMerge merge;

  public StarterOffer(DictionaryKind kind, DictionarySnapshot ours) {
    this(kind.starterOf(ours), ours, kind.starter());
  }

  StarterOffer(DictionarySnapshot base, DictionarySnapshot ours, DictionarySnapshot starter) {
    merge = new DictionaryMerge(base, ours, fitted(base, ours, starter));
  }

  /** Whether a dictionary has neither taken nor declined the latest edition. */
  public static boolean isOpen(DictionarySnapshot dictionary) {
    return dictionary.starterEdition() < DictionaryKind.EDITION;
  }

  /** For the command line, while the offer is open. */
  public static Optional<String> reminder(DictionaryKind kind, DictionarySnapshot dictionary) {
    return isOpen(dictionary)
        ? Optional.of(
            say(
                "The starter dictionary has new names, kinds and readings. Run 'ajimi %s starter' to list them, with --take or --decline to decide.",
                "初期辞書に新しい名前・種類・読みがあります。'ajimi %s starter' で一覧でき、--take か --decline で決められます。",
                kind.key()))
        : Optional.empty();
  }

  /**
   * The starter, without what it says of groups that we have rejected or removed, and with each new
   * canonical form under ours where we have already named that group.
   */
  private static DictionarySnapshot fitted(
      DictionarySnapshot base, DictionarySnapshot ours, DictionarySnapshot starter) {
    Predicate<String> unwanted =
        name -> ours.isRejected(name) || base.contains(name) && !ours.contains(name);
    List<DictionaryLine> lines = new ArrayList<>();
    for (DictionaryLine line : starter.lines()) {
      String name = line.name();
      if (unwanted.test(name) || unwanted.test(starter.canonical(name))) {
        if (line.verb() == Verb.NAME) {
          Stream.of(name).filter(base::contains).map(base::lineOf).forEach(lines::add);
        } else if (starter.hierarchy().isKind(name) || ours.contains(name)) {
          lines.add(line);
        }
      } else if (line.verb() == Verb.NAME && line.other().isEmpty() && !ours.contains(name)) {
        lines.add(DictionaryLine.name(name, ownCanonical(name, base, ours, starter)));
      } else {
        lines.add(line);
      }
    }
    return new DictionarySnapshot(lines);
  }

  /**
   * Our canonical form for one of the starter's groups, or empty. A form that is neither in the
   * group nor read like one of it is another food, under which we have put a word of two meanings.
   */
  private static String ownCanonical(
      String canonical,
      DictionarySnapshot base,
      DictionarySnapshot ours,
      DictionarySnapshot starter) {
    List<String> group = starter.group(canonical);
    return group.stream()
        .filter(ours::contains)
        .filter(name -> !base.contains(name) || !base.lineOf(name).equals(ours.lineOf(name)))
        .map(ours::canonical)
        .filter(
            form ->
                starter.contains(form)
                    ? starter.canonical(form).equals(canonical)
                    : ours.reading(form).isPresent()
                        && group.stream()
                            .map(starter::reading)
                            .anyMatch(ours.reading(form)::equals))
        .findFirst()
        .orElse("");
  }

  /** Each line that would be added, changed or removed. */
  public List<DictionaryMerge.Conflict> changes() {
    return merge.changes();
  }

  public String summary() {
    if (changes().isEmpty()) {
      return say("The starter dictionary has nothing new.", "初期辞書に新しい項目はありません。");
    }
    Map<Verb, Long> added = new EnumMap<>(Verb.class);
    changes().stream()
        .filter(change -> change.ours().isEmpty())
        .flatMap(change -> change.theirs().stream())
        .forEach(line -> added.merge(line.verb(), 1L, Long::sum));
    return say(
        "The starter dictionary offers %,d names, %,d broader terms and %,d readings, and revises %,d lines that you have not edited. Your own rulings stay.",
        "初期辞書から、名前 %,d 件、上位語 %,d 件、読み %,d 件を追加し、未編集の %,d 行を改訂できます。自分で決めた内容は変わりません。",
        added.getOrDefault(Verb.NAME, 0L),
        added.getOrDefault(Verb.BROADER, 0L),
        added.getOrDefault(Verb.READING, 0L),
        changes().stream().filter(change -> change.ours().isPresent()).count());
  }

  public Sheet table() {
    return DictionaryMerge.table("additions", changes());
  }

  public DictionaryEdit take() {
    return new DictionaryEdit(
        say("Take the starter's additions", "初期辞書の追加分を取り込み"),
        merge.edit("", List.of()).action().andThen(decline().action()));
  }

  /** Ends the offer, and changes no name. */
  public static DictionaryEdit decline() {
    return new DictionaryEdit(
        say("Decline the starter's additions", "初期辞書の追加分を見送り"),
        document -> document.put(DictionaryLine.starter(DictionaryKind.EDITION)));
  }
}
