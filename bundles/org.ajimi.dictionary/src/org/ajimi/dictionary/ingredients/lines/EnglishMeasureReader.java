package org.ajimi.dictionary.ingredients.lines;

import static org.ajimi.dictionary.ingredients.lines.LineCursor.isLatin;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** Reads the numbers and units of an English line at a cursor. */
final class EnglishMeasureReader {
  private static final Phrases RANGE =
      new Phrases(List.of("-", "–", "—", "~", "to ", "or ", "-to-", "- to ", "- or "));
  private static final Phrases PLUS = new Phrases(List.of("+", "plus ", ", plus ", "and ", "& "));
  private static final Phrases AND_A_HALF = new Phrases(List.of("and a half", "and one half"));
  private static final Set<String> FLUID = Set.of("fl", "fluid");
  private static final int MOST_CUPS = 16;

  private final LineCursor in;
  private double pieceSize = 1;

  EnglishMeasureReader(LineCursor in) {
    this.in = in;
  }

  /** By the last "large" or "small" that was passed in looking for a unit. */
  double pieceSize() {
    return pieceSize;
  }

  /** A number or a range, as pieces. */
  Optional<Measure> number() {
    in.skipSpaces();
    OptionalDouble first = isLatin(in.peek(0)) ? numberWord() : Numerals.read(in);
    if (first.isEmpty() || in.peek(0) == '%') {
      return Optional.empty();
    }
    var measure = Measure.of(first.getAsDouble() + (in.skip(AND_A_HALF) ? 0.5 : 0), Unit.PIECE);
    int end = in.at;
    if (in.skip(RANGE)) {
      in.skipSpaces();
      OptionalDouble second = isLatin(in.peek(0)) ? numberWord() : Numerals.read(in);
      if (second.orElse(0) > measure.quantity() && !isSizeOfOne(measure)) {
        return Optional.of(measure.through(Measure.of(second.getAsDouble(), Unit.PIECE)));
      }
    }
    in.at = end;
    return Optional.of(measure);
  }

  /** The dash of "1-15 oz can" makes no range. */
  private boolean isSizeOfOne(Measure count) {
    int end = in.at;
    boolean sized =
        count.quantity() <= 2
            && unit().filter(it -> it == Unit.OZ || it == Unit.G).isPresent()
            && unit().filter(it -> it.kind() == Unit.Kind.COUNT).isPresent();
    in.at = end;
    return sized;
  }

  private OptionalDouble numberWord() {
    int start = in.at;
    String word = in.word();
    int end = in.at;
    OptionalDouble value = EnglishWords.number(word);
    in.skip('-');
    String next = in.word();
    OptionalDouble part = EnglishWords.fraction(next);
    if (value.isPresent() && part.isPresent()) {
      return OptionalDouble.of(value.getAsDouble() * part.getAsDouble());
    }
    boolean vague = EnglishWords.VAGUE.contains(next) || word.equals("half") && next.equals("and");
    in.at = value.isEmpty() || vague ? start : end;
    return vague ? OptionalDouble.empty() : value;
  }

  Optional<Measure> measure() {
    return number().filter(it -> !isNoCup(it)).flatMap(number -> unit().map(number::withUnit));
  }

  /** In a remark, a c after so large a number is degrees or centilitres: "water (40c)". */
  boolean isNoCup(Measure number) {
    return number.quantity() > MOST_CUPS && new LineCursor(in.text, in.at).word().equals("c");
  }

  /** Past any words of size. Without a unit the cursor stays. */
  Optional<Unit> unit() {
    int start = in.at;
    in.skip('-');
    String word = in.word();
    while (EnglishWords.isSize(word)) {
      pieceSize = EnglishWords.pieceSize(word).orElse(pieceSize);
      in.skip('-');
      word = in.word();
    }
    boolean fluid = FLUID.contains(word);
    if (fluid) {
      in.skip('.');
      in.skip('-');
      word = in.word();
    }
    int end = in.at;
    in.skip('-');
    String next = in.word();
    boolean ofGarlic = next.isEmpty() && in.text.lastIndexOf("garlic", start) >= 0;
    Optional<Unit> unit = EnglishWords.unit(word, ofGarlic ? "garlic" : next);
    in.at = unit.isPresent() ? end : start;
    if (unit.isPresent() && in.peek(0) == '.') {
      in.at++;
    }
    return fluid ? unit.map(ounce -> Unit.FL_OZ) : unit;
  }

  /** As in "500 g to 1 kg", "1 cup plus 2 tbsp" and "1 lb 2 oz". */
  Measure withRangeOrSum(Measure first) {
    int start = in.at;
    boolean range = in.skip(RANGE);
    boolean sum = !range && (in.skip(PLUS) || first.unit() == Unit.LB);
    Optional<Measure> second = range || sum ? measure() : Optional.empty();
    if (second.isPresent() && second.get().unit().convertsTo(first.unit())) {
      Measure other = second.get();
      if (sum && other.unit() != Unit.G) {
        return first.plus(other);
      }
      if (other.quantity() * other.unit().size() > 1.15 * first.most() * first.unit().size()) {
        return first.through(other);
      }
    }
    in.at = start;
    return first;
  }
}
