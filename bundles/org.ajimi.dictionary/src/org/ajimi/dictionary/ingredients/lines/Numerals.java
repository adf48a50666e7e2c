package org.ajimi.dictionary.ingredients.lines;

import static org.ajimi.dictionary.ingredients.lines.LineCursor.isDigit;

import java.util.OptionalDouble;

/** Reads a number in digits or kanji: whole, decimal, a fraction, or mixed as in 1と1/2. */
final class Numerals {
  private static final String KANJI_DIGITS = "〇一二三四五六七八九";
  private static final String KANJI_POWERS = "十百千";
  private static final int MOST_DIGITS = 9;
  private static final Phrases BEFORE_FRACTION = Phrases.of("と ・ + & and - . 、");
  private static final Phrases PARTS_OF = Phrases.of("分の ぶんの");

  private Numerals() {}

  static boolean isKanji(char c) {
    return c >= '一' && (KANJI_DIGITS.indexOf(c) > 0 || KANJI_POWERS.indexOf(c) >= 0);
  }

  /** Without a number the cursor stays. */
  static OptionalDouble read(LineCursor in) {
    int start = in.at;
    OptionalDouble whole = plain(in);
    if (whole.isEmpty()) {
      return whole;
    }
    double value = whole.getAsDouble();
    if (in.skip(PARTS_OF)) {
      OptionalDouble parts = plain(in);
      if (parts.isPresent() && value > 0) {
        return OptionalDouble.of(parts.getAsDouble() / value);
      }
      in.at = start;
      return OptionalDouble.empty();
    }
    OptionalDouble denominator = denominator(in);
    if (denominator.isPresent()) {
      return denominator.getAsDouble() == 0
          ? OptionalDouble.empty()
          : OptionalDouble.of(fraction(value, denominator.getAsDouble()));
    }
    return OptionalDouble.of(value + addedFraction(in).orElse(0));
  }

  /** A proper fraction after a whole number or its unit. Without one the cursor stays. */
  static OptionalDouble addedFraction(LineCursor in) {
    int start = in.at;
    in.skip(BEFORE_FRACTION);
    in.skipSpaces();
    OptionalDouble first = plain(in);
    if (first.isPresent()) {
      boolean reversed = in.skip(PARTS_OF);
      OptionalDouble second = reversed ? plain(in) : denominator(in);
      double ratio = first.getAsDouble() / second.orElse(0);
      double fraction = reversed ? 1 / ratio : ratio;
      if (fraction > 0 && fraction < 1) {
        return OptionalDouble.of(fraction);
      }
    }
    in.at = start;
    return OptionalDouble.empty();
  }

  /** Text copied from a page loses the space of 1 1/2, and no recipe means eleven halves. */
  private static double fraction(double numerator, double denominator) {
    double last = numerator % 10;
    boolean joined = numerator > 10 && denominator <= 8 && last > 0 && last < denominator;
    return joined ? Math.floor(numerator / 10) + last / denominator : numerator / denominator;
  }

  private static OptionalDouble denominator(LineCursor in) {
    int start = in.at;
    if (in.skip('/')) {
      in.skipSpaces();
      OptionalDouble denominator = plain(in);
      if (denominator.isPresent()) {
        return denominator;
      }
    }
    in.at = start;
    return OptionalDouble.empty();
  }

  private static OptionalDouble plain(LineCursor in) {
    if (isDigit(in.peek(0)) || in.peek(0) == '.' && isDigit(in.peek(1))) {
      return digits(in);
    }
    return isKanji(in.peek(0)) ? OptionalDouble.of(kanji(in)) : OptionalDouble.empty();
  }

  private static OptionalDouble digits(LineCursor in) {
    int start = in.at;
    double value = append(0, in);
    while (in.peek(0) == ',' && digitsAhead(in) == 3 && value > 0) {
      in.at++;
      value = append(value, in);
    }
    if (isDecimalPoint(in, value)) {
      int point = ++in.at;
      value = append(value, in) / Math.pow(10, in.at - point);
    }
    if (in.at == start || value >= Math.pow(10, MOST_DIGITS)) {
      in.at = start;
      return OptionalDouble.empty();
    }
    return OptionalDouble.of(value);
  }

  /** Not that of 1.1/2, which is mixed, nor the comma of 2,3枚, which is a range. */
  private static boolean isDecimalPoint(LineCursor in, double whole) {
    int digits = digitsAhead(in);
    if (digits == 0 || in.peek(digits + 1) == '/' && isDigit(in.peek(digits + 2))) {
      return false;
    }
    boolean counting = in.peek(1) - '0' == whole + 1 && in.peek(2) > 0x7F;
    return in.peek(0) == '.' || in.peek(0) == ',' && !counting;
  }

  private static int digitsAhead(LineCursor in) {
    int count = 0;
    while (isDigit(in.peek(count + 1))) {
      count++;
    }
    return count;
  }

  private static double append(double before, LineCursor in) {
    double value = before;
    for (; isDigit(in.peek(0)); in.at++) {
      value = value * 10 + (in.peek(0) - '0');
    }
    return value;
  }

  /** Both 二百五十 and 二五〇. It stops within 二三, which is "two or three". */
  private static double kanji(LineCursor in) {
    double total = 0;
    double digits = 0;
    for (; ; in.at++) {
      int digit = KANJI_DIGITS.indexOf(in.peek(0));
      int power = KANJI_POWERS.indexOf(in.peek(0));
      if (power >= 0) {
        total += Math.max(digits, 1) * Math.pow(10, power + 1);
        digits = 0;
      } else if (digit < 0 || digits > 0 && digit == digits + 1 && in.peek(1) != '〇') {
        return total + digits;
      } else {
        digits = digits * 10 + digit;
      }
    }
  }
}
