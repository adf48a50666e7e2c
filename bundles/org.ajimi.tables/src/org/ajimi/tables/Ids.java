package org.ajimi.tables;

import static org.ajimi.core.Language.say;

import java.text.Normalizer;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.ajimi.core.Problem;

/** Ids as they come back from a keyboard, a spreadsheet or a data frame. */
public final class Ids {

  private static final int MOST_DIGITS = 20;

  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final Pattern POINT = Pattern.compile("(-?\\d+)[.,]0{1,2}");
  private static final Pattern EXPONENT = Pattern.compile("\\d([.,]\\d+)?[Ee]\\+\\d+");

  private Ids() {}

  /** In half-width letters and digits, with no spaces around it and 12.0 as 12. */
  public static String plain(String typed) {
    String text = Normalizer.normalize(typed, Normalizer.Form.NFKC).strip();
    var number = POINT.matcher(text);
    return number.matches() ? number.group(1) : text;
  }

  /** What Excel makes of an id in a CSV file. */
  public static String withoutZeros(String id) {
    return id.startsWith("0") && DIGITS.matcher(id).matches()
        ? id.replaceFirst("^0+(?=\\d)", "")
        : id;
  }

  /**
   * The known id that was meant: the typed one, or else its {@link #plain} form.
   *
   * @throws Problem if it is unknown because a spreadsheet took it for a number
   */
  public static Optional<String> find(String typed, Predicate<String> isKnown) {
    if (isKnown.test(typed)) {
      return Optional.of(typed);
    }
    String id = plain(typed);
    if (isKnown.test(id)) {
      return Optional.of(id);
    }
    if (EXPONENT.matcher(id).matches()) {
      throw new Problem(
          say("the id \"%s\" has lost digits. ", "ID「%s」の桁が失われています。", typed) + remedy());
    }
    if (DIGITS.matcher(id).matches()) {
      for (String padded = "0" + id; padded.length() <= MOST_DIGITS; padded = "0" + padded) {
        if (isKnown.test(padded)) {
          throw lostZeros(typed, padded);
        }
      }
    }
    return Optional.empty();
  }

  public static Problem lostZeros(String typed, String whole) {
    return new Problem(
        say(
                "the id \"%s\" seems to be \"%s\" without its leading zeros. ",
                "ID「%s」は、「%s」の先頭の 0 が落ちたもののようです。", typed, whole)
            + remedy());
  }

  private static String remedy() {
    return say(
        "Excel does this to a CSV file that it opens. Start again from an .xlsx file, or import the column as text.",
        "Excel で CSV ファイルを開くとこうなります。.xlsx ファイルでやり直すか、この列を文字列として取り込んでください。");
  }
}
