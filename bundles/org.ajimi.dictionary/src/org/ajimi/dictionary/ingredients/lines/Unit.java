package org.ajimi.dictionary.ingredients.lines;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What an amount is measured in. Units that weigh differently can share a key: 個 and 枚 are pieces.
 */
public enum Unit {
  G("g", Kind.MASS, 1, "g gr gm gram gramm gramme grm", "g gr グラム 瓦"),
  KG("kg", Kind.MASS, 1000, "kg kilo kilogram kilogramme", "kg キロ キログラム"),
  MG("mg", Kind.MASS, 0.001, "mg milligram", "mg ミリグラム"),
  OZ("oz", Kind.MASS, 28.35, "oz ounce", "oz オンス"),
  LB("lb", Kind.MASS, 453.6, "lb pound", "lb ポンド"),
  MONME("monme", Kind.MASS, 3.75, "", "匁 もんめ"),
  KAN("kan", Kind.MASS, 3750, "", "貫 貫目 貫匁"),
  ML("ml", Kind.VOLUME, 1, "ml cc milliliter millilitre", "ml cc c.c. ミリリットル シーシー"),
  CL("cl", Kind.VOLUME, 10, "cl centiliter centilitre", ""),
  DL("dl", Kind.VOLUME, 100, "dl deciliter decilitre", "dl デシリットル"),
  L("l", Kind.VOLUME, 1000, "l liter litre lt ltr", "l リットル リッター"),
  TSP("tsp", Kind.VOLUME, 5, "tsp teaspoon teaspoonful t ts tspn", "tsp 小さじ 小匙"),
  TBSP("tbsp", Kind.VOLUME, 15, "tbsp tablespoon tablespoonful tbs tbl tb tblsp", "tbsp 大さじ 大匙"),
  DESSERTSPOON("dessertspoon", Kind.VOLUME, 10, "dessertspoon dsp", "中さじ"),
  CUP("cup", Kind.VOLUME, 240, "cup cupful c", ""),
  JAPANESE_CUP("cup", Kind.VOLUME, 200, "", "カップ かっぷ cup cups c"),
  FL_OZ("fl oz", Kind.VOLUME, 29.57, "floz", ""),
  PINT("pint", Kind.VOLUME, 473, "pint pt", ""),
  QUART("quart", Kind.VOLUME, 946, "quart qt", ""),
  GALLON("gallon", Kind.VOLUME, 3785, "gallon gal", ""),
  SHAKU("shaku", Kind.VOLUME, 18, "", "勺"),
  GO("go", Kind.VOLUME, 180, "", "合"),
  SHO("sho", Kind.VOLUME, 1800, "", "升"),
  TO("to", Kind.VOLUME, 18000, "", "斗"),
  JIGGER("jigger", Kind.VOLUME, 44, "jigger", ""),
  SHOT("shot", Kind.VOLUME, 44, "shot", ""),
  LADLE("ladle", Kind.VOLUME, 60, "ladle ladleful", ""),
  PINCH("pinch", Kind.TRACE, 0.5, "pinch", "つまみ 摘み 摘まみ ツマミ"),
  DASH("dash", Kind.TRACE, 0.5, "dash", "ふり 振り 振"),
  DROP("drop", Kind.TRACE, 0.05, "drop", "滴 てき たらし"),
  MM("mm", Kind.LENGTH, 0.1, "mm", "mm ミリ"),
  CM("cm", Kind.LENGTH, 1, "cm centimeter centimetre", "cm センチ センチメートル"),
  INCH("inch", Kind.LENGTH, 2.54, "inch", "インチ"),
  SUN("sun", Kind.LENGTH, 3.03, "", "寸"),
  PIECE("piece", "piece pc", "個 コ こ ケ ヶ ヵ 箇 つ 本 ほん 玉 尾 匹 ひき 羽 頭 節 ふし 腹 はら さや 莢 串 ピース"),
  FLAT_PIECE("piece", "", "枚 まい 葉"),
  SMALL_PIECE("piece", "", "粒 つぶ"),
  SLICE("slice", "slice rasher", "切れ 切 きれ スライス"),
  CLOVE("clove", "clove", "かけ 片 カケ かけら 欠け 欠片 欠 へん"),
  BLOCK("block", "block brick slab", "丁 さく サク 柵 冊 ブロック かたまり 塊"),
  BUNCH("bunch", "bunch bundle", "束 把 わ ワ たば"),
  HEAD("head", "head", "株 かぶ"),
  CLUSTER("cluster", "cluster", "房 ふさ"),
  SPRIG("sprig", "sprig", "枝"),
  LOAF("loaf", "loaf loaves", "斤"),
  CAN("can", "can tin", "缶"),
  JAR("jar", "jar", ""),
  BOTTLE("bottle", "bottle", "瓶 びん ビン"),
  PACKAGE("package", "package pkg pack packet pkt envelope sachet pouch", "パック pack pc p 包 包み"),
  BAG("bag", "bag", "袋 ふくろ"),
  BOX("box", "box", "箱"),
  CONTAINER("container", "container carton tub", ""),
  BOWL("bowl", "bowl", "杯 はい ぱい ばい ハイ 膳 椀 碗"),
  GLASS("glass", "glass", ""),
  SPOONFUL("spoonful", "spoonful spoon", "さじ 匙"),
  HANDFUL("handful", "handful", "つかみ 掴み にぎり 握り 握"),
  SPLASH("splash", "splash drizzle glug", "回し まわし"),
  SERVING("serving", "serving portion", "人分 人前 皿 食"),
  PERCENT("percent", "", "% パーセント"),
  STICK("stick"),
  STALK("stalk"),
  RIB("rib"),
  EAR("ear"),
  BULB("bulb"),
  LEAF("leaf", "leaf leaves", ""),
  SHEET("sheet"),
  STRIP("strip"),
  SQUARE("square"),
  CUBE("cube"),
  CHUNK("chunk"),
  WEDGE("wedge"),
  SPEAR("spear"),
  LINK("link"),
  BAR("bar"),
  KNOB("knob"),
  SCOOP("scoop"),
  TWIST("twist"),
  TUBE("tube"),
  SLEEVE("sleeve"),
  RECIPE("recipe", "recipe batch", "");

  /** Only units of one kind convert, and counts never do. */
  public enum Kind {
    MASS,
    VOLUME,
    /** So little that the food makes no difference to its weight. */
    TRACE,
    LENGTH,
    COUNT
  }

  private static final Map<String, Unit> ENGLISH = new HashMap<>();
  private static final Map<String, Unit> JAPANESE = new HashMap<>();

  static {
    for (Unit unit : values()) {
      for (String word : unit.english.split(" ")) {
        ENGLISH.put(word, unit);
        if (word.length() > 1) {
          ENGLISH.putIfAbsent(word + (word.matches(".*([sc]h|x|ss)") ? "es" : "s"), unit);
        }
      }
      for (String word : unit.japanese.split(" ")) {
        JAPANESE.put(word, unit);
      }
    }
    ENGLISH.remove("");
    JAPANESE.remove("");
  }

  private final String key;
  private final Kind kind;
  private final double size;
  private final String english;
  private final String japanese;

  Unit(String key, Kind kind, double size, String english, String japanese) {
    this.key = key;
    this.kind = kind;
    this.size = size;
    this.english = english;
    this.japanese = japanese;
  }

  Unit(String key, String english, String japanese) {
    this(key, Kind.COUNT, 1, english, japanese);
  }

  Unit(String key) {
    this(key, key, "");
  }

  /** Its name in output, the same in both languages. */
  public String key() {
    return key;
  }

  public Kind kind() {
    return kind;
  }

  /** In grams, millilitres or centimetres, by its kind. A count is 1. */
  public double size() {
    return size;
  }

  /** The usual way to write it in Japanese, if Japanese lines have it. */
  public Optional<String> japaneseWord() {
    return Optional.of(japanese.split(" ")[0]).filter(word -> !word.isEmpty());
  }

  boolean isMassOrVolume() {
    return kind == Kind.MASS || kind == Kind.VOLUME;
  }

  boolean convertsTo(Unit other) {
    return this == other || kind == other.kind && kind != Kind.COUNT;
  }

  static Optional<Unit> ofEnglish(String word) {
    return Optional.ofNullable(ENGLISH.get(word));
  }

  static Optional<Unit> ofJapanese(String word) {
    return Optional.ofNullable(JAPANESE.get(word));
  }

  static Set<String> japaneseWords() {
    return JAPANESE.keySet();
  }
}
