package org.ajimi.dictionary.ingredients.lines;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.dictionary.ingredients.lines.JapaneseNameList.PlacedName;

/** Reads a Japanese line, and gives each name the amount that is written for it. */
final class JapaneseLine {
  private static final String DASHES = "-~〜=―─—_";

  private JapaneseLine() {}

  /** The line must be in NFKC and lower case. */
  static List<LineItem> items(String line, boolean measured) {
    var amounts = new JapaneseAmount(line, JapaneseMeasureScanner.inLine(line));
    if (!measured && isFramed(line)) {
      return List.of();
    }
    List<PlacedName> names = JapaneseNameList.of(line, amounts.measures());
    if (names.isEmpty() && (measured || endsInAmount(amounts))) {
      names = JapaneseNameList.of(Brackets.opened(line), amounts.measures());
      names = names.isEmpty() ? JapaneseNameList.ofMixtures(line, amounts.measures()) : names;
    }
    return withAmounts(names, amounts);
  }

  /** 【材料】2人分 is still a heading. */
  private static boolean endsInAmount(JapaneseAmount amounts) {
    return amounts.isGiven()
        && amounts.measures().stream()
            .anyMatch(
                it ->
                    !it.bracketed()
                        && it.end() == amounts.text().length()
                        && it.unit() != Unit.SERVING);
  }

  /** As a heading is: ~生地~, ★たれ★ or 衣:. */
  private static boolean isFramed(String line) {
    if (line.length() < 2) {
      return false;
    }
    int first = line.codePointAt(0);
    int last = line.codePointBefore(line.length());
    return last == ':'
        || (first == 'ー' || DASHES.indexOf(first) >= 0) && DASHES.indexOf(last) >= 0
        || first == last && (first == 'ー' || Character.getType(first) == Character.OTHER_SYMBOL);
  }

  /**
   * An amount is for the names since the last one. If the line opens with one, each comes first.
   */
  private static List<LineItem> withAmounts(List<PlacedName> names, JapaneseAmount amounts) {
    List<LineItem> items = new ArrayList<>(names.size());
    int length = amounts.text().length();
    if (names.size() == 1 || amounts.measures().isEmpty()) {
      Optional<Amount> amount = amounts.read(1);
      names.forEach(name -> items.add(new LineItem(name.name(), amount)));
      return items;
    }
    boolean leading = !names.isEmpty() && amounts.between(0, names.get(0).start()).isGiven();
    for (int at = 0; at < names.size(); at++) {
      int next = at + 1 < names.size() ? names.get(at + 1).start() : length;
      JapaneseAmount own =
          leading
              ? amounts.between(at == 0 ? 0 : names.get(at - 1).start(), names.get(at).start())
              : amounts.between(names.get(at).start(), next);
      if (leading || own.isGiven() || next == length) {
        String part = amounts.text().substring(names.get(items.size()).start(), next);
        for (Optional<Amount> amount : own.readEach(at + 1 - items.size(), part)) {
          items.add(new LineItem(names.get(items.size()).name(), amount));
        }
      }
    }
    return items;
  }
}
