package org.ajimi.dictionary.ui.ingredients;

import static org.ajimi.core.Language.say;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.ajimi.dictionary.ingredients.lines.Measure;
import org.ajimi.dictionary.ingredients.lines.Unit;

/** Writes a measure in the window's language: "1.5 tbsp" or 大さじ1.5. */
final class MeasureText {
  private MeasureText() {}

  static String of(Measure measure) {
    String most = measure.maximum().isPresent() ? "–" + number(measure.most(), 2) : "";
    String quantity = number(measure.quantity(), 2) + most;
    String unit = japanese(measure.unit());
    boolean spoon = unit.endsWith("さじ") && measure.unit().kind() == Unit.Kind.VOLUME;
    return say("%1$s %2$s", spoon ? "%3$s%1$s" : "%1$s%3$s", quantity, measure.unit().key(), unit);
  }

  static String number(double value, int places) {
    return BigDecimal.valueOf(value)
        .setScale(places, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  private static String japanese(Unit unit) {
    return switch (unit) {
      case OZ -> "オンス";
      case LB -> "ポンド";
      case TSP -> "小さじ";
      case TBSP -> "大さじ";
      case CUP -> "カップ";
      case FL_OZ -> "液量オンス";
      case PINT -> "パイント";
      case QUART -> "クォート";
      case GALLON -> "ガロン";
      case JIGGER -> "ジガー";
      case SHOT -> "ショット";
      case LADLE -> "杯（お玉）";
      case GLASS, SCOOP -> "杯";
      case JAR -> "瓶";
      case CONTAINER, SLEEVE -> "パック";
      case STICK, STALK, RIB, EAR, SPEAR, LINK, BAR, TUBE -> "本";
      case LEAF, SHEET, STRIP -> "枚";
      case BULB, CUBE, SQUARE -> "個";
      case CHUNK, WEDGE, TWIST -> "切れ";
      case KNOB -> "かけ";
      case RECIPE -> "回分";
      default -> unit.japaneseWord().orElse(unit.key());
    };
  }
}
