package org.ajimi.dictionary;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.ajimi.core.Problem;

/** Seeded names, titles and edits over a few letters, so that they often overlap. */
public final class RandomNames {
  private static final List<String> LETTERS =
      List.of("パ", "ン", "ー", "た", "れ", "丼", "𠮷", "a", "ﾊﾟ");
  private static final List<String> OTHERS =
      List.of("♪", "・", " ", "(", ")", "ノ", "彡", "の", "を", "で", "風", "です", "切り方", "2", "ﾞ", "🍙");

  private final Random random;

  public RandomNames(long seed) {
    random = new Random(seed);
  }

  public static LongStream seeds() {
    return LongStream.range(0, 25);
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  public String name() {
    return pick(LETTERS) + (random.nextInt(4) == 0 ? "" : pick(LETTERS));
  }

  public List<String> titles(int count) {
    Supplier<String> piece = () -> random.nextInt(3) == 0 ? pick(OTHERS) : name();
    return Stream.generate(
            () -> String.join("", Stream.generate(piece).limit(random.nextInt(7)).toList()))
        .limit(count)
        .toList();
  }

  public DictionaryEdit edit() {
    List<String> names = List.of(name());
    return switch (random.nextInt(14)) {
      case 0, 1 -> DictionaryEdit.accept(names);
      case 2, 3, 4 -> DictionaryEdit.makeVariants(names, name());
      case 5 -> DictionaryEdit.remove(names);
      case 6 -> DictionaryEdit.reject(names);
      case 7 -> DictionaryEdit.makeCanonical(name());
      case 8 -> DictionaryEdit.detach(names);
      case 9, 10 -> DictionaryEdit.setBroader(names, name());
      case 11 -> DictionaryEdit.setReading(name(), pick(List.of("ぱん", "タレ", "")));
      case 12 -> DictionaryEdit.dissolve(name());
      default -> DictionaryEdit.separate(name(), name());
    };
  }

  /** After so many edits, less those that were refused. */
  public DictionarySnapshot edited(DictionarySnapshot start, int edits) {
    DictionarySnapshot snapshot = start;
    for (int done = 0; done < edits; done++) {
      try {
        snapshot = edit().appliedTo(snapshot);
      } catch (Problem refused) {
        continue;
      }
    }
    return snapshot;
  }

  /** Lines as a careless hand might leave them. */
  public DictionarySnapshot faulty(int lines) {
    List<DictionaryLine> allLines = new ArrayList<>();
    while (allLines.size() < lines) {
      String name = pick(LETTERS.subList(0, 7));
      String other = pick(LETTERS.subList(0, 7));
      allLines.add(
          switch (random.nextInt(8)) {
            case 0 -> DictionaryLine.rejected(name);
            case 1 ->
                name.equals(other)
                    ? DictionaryLine.name(name, "")
                    : DictionaryLine.apart(name, other);
            case 2, 3 ->
                name.equals(other)
                    ? DictionaryLine.rejected(name)
                    : DictionaryLine.broader(name, other);
            case 4 -> DictionaryLine.reading(name, pick(List.of("ぱん", "タレ")));
            default -> DictionaryLine.name(name, other);
          });
    }
    return new DictionarySnapshot(allLines);
  }

  /** From lines such as "name そうめん 素麺". */
  public static DictionarySnapshot snapshot(String... lines) {
    return DictionaryText.parse(
        "ajimi-dictionary 1\n" + String.join("\n", lines).replace(' ', '\t'), Path.of("test"));
  }
}
