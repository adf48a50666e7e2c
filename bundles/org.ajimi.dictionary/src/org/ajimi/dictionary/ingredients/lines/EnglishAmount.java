package org.ajimi.dictionary.ingredients.lines;

import static org.ajimi.dictionary.ingredients.lines.LineCursor.isDigit;
import static org.ajimi.dictionary.ingredients.lines.LineCursor.isLatin;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the amount of an English line, which must be in NFKC and lower case. */
final class EnglishAmount {
  private static final Phrases TIMES = Phrases.of("x × *");
  private static final Phrases OF_A = new Phrases(List.of("of a ", "of an ", "a ", "an "));
  private static final Phrases EACH = Phrases.of("each apiece per");
  private static final Phrases TOTAL = Phrases.of("total about approx");

  /** Words after which a number is no amount: "cut into 8", "for 2". */
  private static final Set<String> NO_AMOUNT =
      Set.of("into", "in", "for", "to", "at", "serves", "makes", "step", "note", "page", "no");

  private final LineCursor in;
  private final EnglishMeasureReader measures;

  private EnglishAmount(String line) {
    in = new LineCursor(line, 0);
    measures = new EnglishMeasureReader(in);
  }

  static Optional<Amount> of(String line) {
    return new EnglishAmount(line).find();
  }

  /** At the start, where it may be in words, or else the first in digits. */
  private Optional<Amount> find() {
    skipToAmount();
    int start = in.at;
    if (skipNumberedName()) {
      return later(in.at);
    }
    Optional<Amount> amount = measures.number().flatMap(this::amount);
    if (amount.isPresent() || in.at > start && isDigit(in.text.charAt(start))) {
      return amount;
    }
    in.at = start;
    Optional<Unit> unit = measures.unit();
    if (unit.isPresent() && in.peek(-1) != 's' && impliesOne(unit.get())) {
      return Optional.of(finish(Measure.of(1, unit.get()), Optional.empty()));
    }
    return later(start);
  }

  private boolean skipNumberedName() {
    int length = 0;
    while (isDigit(in.peek(length)) || isLatin(in.peek(length)) || in.peek(length) == '-') {
      length++;
    }
    boolean named =
        isDigit(in.peek(0))
            && EnglishWords.isNumberedName(in.text.substring(in.at, in.at + length));
    in.at += named ? length : 0;
    return named;
  }

  /** "Pinch of salt" and "dash bitters", but not "pound cake". */
  private boolean impliesOne(Unit unit) {
    return in.text.startsWith(" of ", in.at)
        || unit.kind() == Unit.Kind.TRACE
        || unit == Unit.HANDFUL
        || unit == Unit.SPLASH;
  }

  private void skipToAmount() {
    while (in.at < in.text.length()) {
      int start = in.at;
      String word = in.word();
      if (word.isEmpty() && (isDigit(in.peek(0)) || in.peek(0) == '.' && isDigit(in.peek(1)))) {
        return;
      }
      if (!word.isEmpty() && !EnglishWords.ROUGHLY.contains(word)) {
        in.at = start;
        return;
      }
      in.at = Math.min(in.text.length(), in.at + 1);
    }
  }

  /** As in "sugar: 2 cups", "butter (50 g)", "eggs, 2" and "juice of 2 limes". */
  private Optional<Amount> later(int from) {
    String before = "";
    String earlier = "";
    for (in.at = from; in.at < in.text.length(); ) {
      skipNumberedName();
      int start = in.at;
      boolean introduced = List.of("of", "from").contains(before);
      if (introduced || isDigit(in.peek(0)) && !NO_AMOUNT.contains(before)) {
        Unit counted =
            Unit.ofEnglish(EnglishWords.isPortion(before, earlier) ? before : "")
                .orElse(Unit.PIECE);
        Optional<Measure> number = measures.number().filter(it -> !measures.isNoCup(it));
        boolean bare = number.isPresent() && onlyDescribes();
        Optional<Amount> amount = number.map(it -> it.withUnit(counted)).flatMap(this::amount);
        if (amount.isPresent() && (introduced || bare || hasOwnUnit(amount.get(), counted))) {
          return amount;
        }
      }
      in.at = start;
      if (isLatin(in.peek(0))) {
        earlier = before;
        before = in.word();
      }
      skipDigitsOfWordAt(start);
    }
    return Optional.empty();
  }

  /** The digits of v8 are part of a name, and the 5 of 45 is no number. It always moves on. */
  private void skipDigitsOfWordAt(int start) {
    while (isDigit(in.peek(0)) && (in.at <= start + 1 || isDigit(in.peek(-1)))) {
      in.at++;
    }
    in.at = Math.max(in.at, start + 1);
  }

  /** Whether the clause has no more than size and preparation left: "onions 2 medium, minced". */
  private boolean onlyDescribes() {
    var rest = new LineCursor(in.text, in.text.startsWith("x)", in.at) ? in.at + 1 : in.at);
    for (String word = rest.word(); !word.isEmpty(); word = rest.word()) {
      if (!EnglishWords.isSize(word) && !EnglishWords.isPreparation(word)) {
        return false;
      }
      rest.skip('-');
    }
    return ",;()".indexOf(rest.peek(0)) >= 0
        || rest.text.substring(rest.at).chars().noneMatch(Character::isLetter);
  }

  private static boolean hasOwnUnit(Amount amount, Unit counted) {
    Unit unit = amount.measure().unit();
    return unit != counted && unit.kind() != Unit.Kind.LENGTH;
  }

  private Optional<Amount> amount(Measure number) {
    in.skip(OF_A);
    Measure count = dozens(number);
    Optional<Measure> each = sizeOfEach();
    boolean hyphenated = in.peek(0) == '-';
    Optional<Unit> unit = measures.unit();
    if (unit.isEmpty() && isRepeated(count, each)) {
      return each.map(measure -> finish(measure, Optional.empty()));
    }
    if (unit.isEmpty()) {
      return isInName() ? Optional.empty() : Optional.of(finish(count, each));
    }
    Measure measure = measures.withRangeOrSum(count.withUnit(unit.get()));
    boolean size = hyphenated || measure.unit().kind() == Unit.Kind.LENGTH;
    return Optional.of(each.isEmpty() && size ? sized(measure) : finish(measure, each));
  }

  /** "14-ounce can" is one can, and "4 3/4-inch slices" are four. */
  private Amount sized(Measure size) {
    Optional<Unit> counted = measures.unit().filter(it -> it.kind() == Unit.Kind.COUNT);
    double whole = Math.floor(size.quantity());
    boolean several = whole >= 1 && whole < size.quantity() && size.unit() == Unit.INCH;
    if (several && (counted.isEmpty() ? in.peek(0) == '-' : in.peek(-1) == 's')) {
      return finish(Measure.of(whole, counted.orElse(Unit.PIECE)), Optional.empty());
    }
    return counted.isPresent()
        ? finish(Measure.of(1, counted.get()), Optional.of(size))
        : finish(size, Optional.empty());
  }

  /** Some sites print the number twice: "2 2 cups milk". */
  private boolean isRepeated(Measure count, Optional<Measure> each) {
    return in.peek(-1) != ')'
        && in.text.lastIndexOf('-', in.at) < 0
        && each.filter(
                it -> it.quantity() == count.quantity() && it.unit().kind() != Unit.Kind.LENGTH)
            .isPresent();
  }

  /** As the number of 7up and 5-spice is. */
  private boolean isInName() {
    return isDigit(in.peek(-1))
        && (isLatin(in.peek(0)) && in.peek(0) != 'x' || in.peek(0) == '-' && isLatin(in.peek(1)));
  }

  private Measure dozens(Measure count) {
    int start = in.at;
    if (in.word().equals("dozen")) {
      return count.times(Measure.of(12, Unit.PIECE));
    }
    in.at = start;
    return count;
  }

  /** After a count: "(15 oz)", "x 300g" or "14-ounce". */
  private Optional<Measure> sizeOfEach() {
    int start = in.at;
    boolean times = in.skip(TIMES) && !isLatin(in.peek(0));
    in.at = times ? in.at : start;
    int end = in.at;
    in.skip('-');
    if (in.skip('(')) {
      int close = in.text.indexOf(')', in.at);
      skipToAmount();
      Optional<Measure> size = measures.measure();
      in.at = close < 0 ? in.at : Math.max(in.at, close + 1);
      return size;
    }
    in.skipSpaces();
    Optional<Measure> size = isDigit(in.peek(0)) ? measures.measure() : Optional.empty();
    in.at = size.isPresent() ? in.at : end;
    return size;
  }

  private Amount finish(Measure measure, Optional<Measure> each) {
    double size = measures.pieceSize();
    Measure whole = measure.unit() == Unit.PIECE ? withPortion(measure) : measure;
    int end = in.at;
    Optional<Measure> equivalent =
        each.filter(it -> it.unit().isMassOrVolume())
            .map(it -> whole.unit().isMassOrVolume() ? it : it.times(whole))
            .or(() -> restated(whole));
    in.at = end;
    return new Amount(whole, equivalent, size, false, 1);
  }

  /** The unit after the name, as in "2 garlic cloves". */
  private Measure withPortion(Measure count) {
    int start = in.at;
    String before = "";
    for (String word = in.word(); !word.isEmpty(); word = in.word()) {
      if (EnglishWords.REMARKS.contains(word) || word.equals("or")) {
        break;
      }
      boolean leaves = word.equals("leaves") && !before.equals("bay");
      if (!before.isEmpty() && (leaves || EnglishWords.isPortion(word, before))) {
        in.at = start;
        return Unit.ofEnglish(word).map(count::withUnit).orElse(count);
      }
      before = word;
    }
    in.at = start;
    return count;
  }

  /** A mass, or else a volume, after a slash or in the next brackets. */
  private Optional<Measure> restated(Measure whole) {
    boolean slash = in.skip('/');
    int open = slash ? in.at : in.text.indexOf('(', in.at);
    if (open < 0) {
      return Optional.empty();
    }
    boolean adjoins = !slash && in.text.substring(in.at, open).isBlank();
    in.at = open;
    skipToAmount();
    Optional<Measure> stated =
        measures.measure().map(measures::withRangeOrSum).filter(it -> it.unit().isMassOrVolume());
    int close = Math.max(in.at, in.text.indexOf(')', in.at));
    boolean packed = adjoins && EnglishWords.CONTAINERS.contains(whole.unit());
    boolean each =
        EACH.occursIn(in.text, open, close) || packed && !TOTAL.occursIn(in.text, open, close);
    return each ? stated.map(it -> it.times(whole)) : stated;
  }
}
