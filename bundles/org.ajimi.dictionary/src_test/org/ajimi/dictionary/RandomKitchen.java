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
public final class RandomKitchen {
  private static final List<String> LETTERS =
      List.of("パ", "ン", "ー", "た", "れ", "丼", "𠮷", "a", "ﾊﾟ");
  private static final List<String> OTHERS =
      List.of("♪", "・", " ", "(", ")", "ノ", "彡", "の", "を", "で", "風", "です", "切り方", "2", "ﾞ", "🍙");

  private final Random random;

  public RandomKitchen(long seed) {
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

  public Edit edit() {
    List<String> names = List.of(name());
    return switch (random.nextInt(10)) {
      case 0, 1 -> Edit.accept(names);
      case 2, 3, 4 -> Edit.makeVariants(names, name());
      case 5 -> Edit.remove(names);
      case 6 -> Edit.reject(names);
      case 7 -> Edit.makeCanonical(name());
      case 8 -> Edit.detach(names);
      default -> Edit.separate(name(), name());
    };
  }

  /** After so many edits, less those that were refused. */
  public Vocabulary edited(Vocabulary start, int edits) {
    Vocabulary vocabulary = start;
    for (int done = 0; done < edits; done++) {
      try {
        vocabulary = edit().appliedTo(vocabulary);
      } catch (Problem refused) {
        continue;
      }
    }
    return vocabulary;
  }

  /** Lines as a careless hand might leave them. */
  public Vocabulary faulty(int lines) {
    List<Statement> statements = new ArrayList<>();
    while (statements.size() < lines) {
      String name = pick(LETTERS.subList(0, 7));
      String other = pick(LETTERS.subList(0, 7));
      statements.add(
          switch (random.nextInt(5)) {
            case 0 -> Statement.rejected(name);
            case 1 -> name.equals(other) ? Statement.name(name, "") : Statement.apart(name, other);
            default -> Statement.name(name, other);
          });
    }
    return new Vocabulary(statements);
  }

  /** From lines such as "name そうめん 素麺". */
  public static Vocabulary vocabulary(String... lines) {
    return DictionaryText.parse(
        "ajimi-dictionary 1\n" + String.join("\n", lines).replace(' ', '\t'), Path.of("test"));
  }
}
