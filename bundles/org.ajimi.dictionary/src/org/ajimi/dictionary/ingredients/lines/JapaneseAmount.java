package org.ajimi.dictionary.ingredients.lines;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.ajimi.dictionary.ingredients.lines.JapaneseMeasure.Role;

/** Tells which of the measures written for an ingredient is its amount, and which restate it. */
record JapaneseAmount(String text, List<JapaneseMeasure> measures) {
  private static final Phrases TIMES = Phrases.of("× x * ✕ ✖");
  private static final Phrases OF_EACH = Phrases.of("のもの の物 のを の");
  private static final Phrases PER = Phrases.of("/ のもの の物");
  private static final Phrases TOGETHER = Phrases.of("合わせて あわせて 併せて 合計 計 全部で");
  private static final Pattern EACH = Pattern.compile("各(?!種)|ずつ|づつ|それぞれ");
  private static final Pattern CHOICE =
      Pattern.compile(
          "[^※→⇒←。]*(?:など|等(?![分量])|または|又は|もしくは|あるいは|いずれか|どれか|(?<![a-z])(?:or|etc)(?![a-z]))");

  /** From a text that holds only an amount. */
  static JapaneseAmount of(String amount) {
    return new JapaneseAmount(amount, JapaneseMeasureScanner.inAmount(amount));
  }

  /** The measures that start in this part of the text. */
  JapaneseAmount between(int from, int to) {
    return new JapaneseAmount(
        text, measures.stream().filter(it -> it.start() >= from && it.start() < to).toList());
  }

  /** Whether it says how much, if only vaguely. */
  boolean isGiven() {
    return main() >= 0 || measures.stream().anyMatch(it -> it.role() == Role.VAGUE);
  }

  /** The amount of each of so many ingredients that it is written for. */
  Optional<Amount> read(int ingredients) {
    int main = main();
    if (main < 0) {
      return Optional.empty();
    }
    boolean together = TOGETHER.occursIn(text, 0, measures.get(main).end());
    return Optional.of(from(main).sharedBy(together ? ingredients : 1));
  }

  /**
   * For each of the line's names. A list of as many amounts gives one to each: 小さじ1、少々. Of examples
   * or alternatives, only the first has the amount.
   */
  List<Optional<Amount>> readEach(int ingredients, String line) {
    List<JapaneseAmount> listed = ingredients > 1 ? listed() : List.of();
    if (ingredients > 1 && listed.size() == ingredients) {
      return listed.stream().map(it -> it.read(1)).toList();
    }
    Optional<Amount> amount = read(ingredients);
    boolean choice =
        ingredients > 1
            && amount.filter(it -> it.sharedBy() == 1).isPresent()
            && CHOICE.matcher(Brackets.outside(line)).lookingAt()
            && !EACH.matcher(line + text).find();
    List<Optional<Amount>> amounts =
        new ArrayList<>(Collections.nCopies(ingredients, choice ? Optional.empty() : amount));
    if (choice) {
      amounts.set(0, amount);
    }
    return amounts;
  }

  /** The amounts between commas or dots. */
  private List<JapaneseAmount> listed() {
    List<JapaneseAmount> listed = new ArrayList<>();
    int from = 0;
    for (int at = 1; at < measures.size(); at++) {
      JapaneseMeasure it = measures.get(at);
      String gap = text.substring(measures.get(at - 1).end(), it.start());
      if (!it.bracketed() && JapaneseMeasureScanner.COMMA.occursIn(gap, 0, gap.length())) {
        listed.add(between(from, it.start()));
        from = it.start();
      }
    }
    listed.add(between(from, text.length()));
    return listed;
  }

  /** The first amount outside brackets, or else within them, or else a size such as 5cm角. */
  private int main() {
    int bracketed = -1;
    for (int at = 0; at < measures.size(); at++) {
      if (measures.get(at).role() == Role.AMOUNT && !isPerServing(at)) {
        if (!measures.get(at).bracketed()) {
          return at;
        }
        bracketed = bracketed < 0 ? at : bracketed;
      }
    }
    return bracketed >= 0 ? bracketed : closingLength();
  }

  /** As in 1人分80g. */
  private boolean isPerServing(int at) {
    return measures.get(at).unit() == Unit.SERVING
        && at + 1 < measures.size()
        && text.substring(measures.get(at).end(), measures.get(at + 1).start()).isBlank();
  }

  private int closingLength() {
    for (int at = 0; at < measures.size(); at++) {
      JapaneseMeasure it = measures.get(at);
      boolean last = it.end() == text.length() || !Character.isLetter(text.charAt(it.end()));
      if (it.unit().kind() == Unit.Kind.LENGTH && !it.bracketed() && last) {
        return at;
      }
    }
    return -1;
  }

  private Amount from(int main) {
    JapaneseMeasure first = measures.get(main);
    if (main + 1 < measures.size() && multiplies(first, measures.get(main + 1))) {
      JapaneseMeasure second = measures.get(main + 1);
      if (second.unit().kind() == Unit.Kind.COUNT) {
        return amount(second, total(first.measure(), second.measure()));
      }
      return second.unit().kind() == Unit.Kind.LENGTH && main + 2 < measures.size()
          ? amount(measures.get(main + 2), Optional.empty())
          : amount(first, total(second.measure(), first.measure()));
    }
    return amount(first, first.unit() == Unit.PERCENT ? Optional.empty() : equivalent(main));
  }

  /** As in 100g×2, 80gのもの2切れ and 10cm 1枚. */
  private boolean multiplies(JapaneseMeasure first, JapaneseMeasure second) {
    if (second.role() != Role.AMOUNT && second.unit().kind() != Unit.Kind.LENGTH) {
      return false;
    }
    String between = text.substring(first.end(), second.start()).strip();
    boolean sized = first.unit().kind() != Unit.Kind.COUNT;
    return TIMES.contains(between)
        || sized && OF_EACH.contains(between)
        || first.unit().kind() == Unit.Kind.LENGTH && between.isEmpty();
  }

  private static Optional<Measure> total(Measure each, Measure count) {
    return each.unit().isMassOrVolume() ? Optional.of(each.times(count)) : Optional.empty();
  }

  /** Another measure's mass, or else its volume. */
  private Optional<Measure> equivalent(int main) {
    Measure count = measures.get(main).measure();
    Optional<Measure> volume = Optional.empty();
    for (int at = 0; at < measures.size(); at++) {
      JapaneseMeasure other = measures.get(at);
      boolean stated = other.role() == Role.AMOUNT || text.startsWith("入", other.end() - 2);
      if (at != main
          && stated
          && other.unit().isMassOrVolume()
          && !other.unit().convertsTo(count.unit())) {
        Measure whole = isOfOne(at, main) ? other.measure().times(count) : other.measure();
        if (other.unit().kind() == Unit.Kind.MASS) {
          return Optional.of(whole);
        }
        volume = volume.or(() -> Optional.of(whole));
      }
    }
    return volume;
  }

  /** As in 2切れ(1切れ80g), 2枚(80g/枚) and (400g入り)2缶. */
  private boolean isOfOne(int at, int main) {
    JapaneseMeasure weight = measures.get(at);
    if (at < main || weight.role() == Role.DESCRIPTION || PER.isAt(text, weight.end())) {
      return measures.get(main).unit().kind() == Unit.Kind.COUNT;
    }
    Measure before = measures.get(at - 1).measure();
    return at - 1 != main && before.most() == 1 && before.unit() == measures.get(main).unit();
  }

  private static Amount amount(JapaneseMeasure main, Optional<Measure> equivalent) {
    return new Amount(main.measure(), equivalent, main.pieceSize(), main.mayBeCount(), 1);
  }
}
