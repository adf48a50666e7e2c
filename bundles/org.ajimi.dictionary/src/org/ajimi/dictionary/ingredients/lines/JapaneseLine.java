package org.ajimi.dictionary.ingredients.lines;

import java.util.List;
import java.util.regex.Pattern;

/** Takes the marks, labels and remarks off a Japanese line, and splits what it lists. */
final class JapaneseLine {
  /** 〇 counts as a kanji in Unicode, but is a bullet here. */
  private static final String LETTER = "[\\p{IsHiragana}\\p{IsKatakana}\\p{IsHan}&&[^〇]]";

  private static final String NOT_HIRAGANA = "[\\p{IsKatakana}\\p{IsHan}ー]";
  private static final String START = "[" + LETTER + "\\p{IsLatin}\\d]";

  private static final Pattern FRAMED =
      Pattern.compile("^([-~〜=―─—_]|ー).*[-~〜=―─—_]$|^ー.*ー$|^(\\p{So}).*\\2$|:$");
  private static final Pattern BULLETS = Pattern.compile("^[^" + START + "]+");
  private static final Pattern GROUP =
      Pattern.compile("^(?:[a-h](?![a-z\\d&])|\\d{1,2}(?:\\.(?!\\d)|(?= )))[^" + START + "]*");
  private static final Pattern REMARK =
      Pattern.compile(
          "(?:[:※→⇒←。=/]|\\.\\.|または|又は|もしくは|若しくは|あるいは|(?:な|無)ければ|など|等(?!分)"
              + "|(?<![a-z])(?:or|etc)(?![a-z])).*");
  private static final Pattern LEADING_OR = Pattern.compile("^(?:または|又は|もしくは|or(?![a-z])).*");
  private static final Pattern FRACTION = Pattern.compile("(?<=\\d)[/⁄.,と](?=\\d)");

  /** A dot within one foreign name, as in オリーブ・オイル. */
  private static final Pattern INNER_DOT =
      Pattern.compile(
          "(?<=[ァ-ヶー])[・ ](?=(?:オイル|パウダー|ビネガー|ペースト|シード|エッセンス|マサラ|レッジャーノ)"
              + "(?![ァ-ヶー]))|・(?=(?:ド|デ|ディ|オ)・)|(?<=・(?:ド|デ|ディ|オ))・");

  private static final Pattern SEPARATOR =
      Pattern.compile(
          "(?:[^%1$sー%%&'-]|(?<![a-z])[&'-]|(?<=%2$s)[やと](?=%2$s))+"
              .formatted(START, NOT_HIRAGANA));
  private static final Pattern LATIN_SPACE =
      Pattern.compile("(?<=[a-z]{2}) (?=[a-z]{2})|[「」『』\"“”]");

  private JapaneseLine() {}

  /** The line must be in NFKC and lower case. */
  static List<String> names(String line, boolean measured) {
    if (!measured && FRAMED.matcher(line).find()) {
      return List.of();
    }
    List<String> names = listed(Brackets.outside(line));
    return names.isEmpty() && measured ? listed(Brackets.opened(line)) : names;
  }

  private static List<String> listed(String line) {
    String text = unlabelled(line);
    int colon = text.indexOf(':');
    if (colon > 0 && JapaneseName.isLabel(text.substring(0, colon).strip())) {
      text = unlabelled(text.substring(colon + 1));
    }
    text = without(REMARK, without(FRACTION, without(LEADING_OR, text)));
    text = without(LATIN_SPACE, without(INNER_DOT, text));
    return SEPARATOR.splitAsStream(text).flatMap(part -> JapaneseName.of(part).stream()).toList();
  }

  private static String unlabelled(String text) {
    return without(GROUP, without(BULLETS, text));
  }

  private static String without(Pattern pattern, String text) {
    return pattern.matcher(text).replaceAll("");
  }
}
