package org.ajimi.dictionary.dishes;

import static org.ajimi.dictionary.RandomNames.snapshot;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.RandomNames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DishExtractorTest {
  private static final DictionarySnapshot STARTER = DictionaryKind.DISHES.starter();
  private static final DishExtractor SUFFIX = new DishExtractor(STARTER, DishMethod.SUFFIX);
  private static final DishExtractor PHRASES = new DishExtractor(STARTER, DishMethod.PHRASES);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      淡い初恋ゼリー☆。.:*・ | ゼリー | ゼリー
      HB でふわふわバターロール♪ | バターロール | バターロール
      夏バテ防止☆冷やし中華&冷麺風そうめん | 素麺 | 素麺
      新玉ねぎのサラダ♪ツナ缶で | - | サラダ
      タコがうまい | - | -
      キレイに桃がむけちゃうよ♪ | - | -
      """)
  void thePapersExamples(String title, String published, String byDefault) {
    assertEquals(published, SUFFIX.dish(title).orElse("-"));
    assertEquals(byDefault, PHRASES.dish(title).orElse("-"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      肉じゃが（圧力鍋） | 肉じゃが
      【カレー】余り野菜で | カレー
      ポトフ(フランスのスープ) | ポトフ
      豚汁　お弁当にも | 豚汁
      ハンバーグ☆和風ソース | ハンバーグ
      なめらかプリンヽ(´▽｀)ノ | プリン
      なめらかプリン(*´艸`*) | プリン
      なめらかプリンノ(^^)(笑) | プリン
      なめらかプリン☆彡 | プリン
      なめらかプリンwww | プリン
      ﾄﾏﾄのﾊﾟｽﾀ | トマトパスタ
      トマトのハ゜スタ | トマトパスタ
      秋のグラタンです | グラタン
      基本の餃子の作り方 | 餃子
      パエリアをホットプレートで | パエリア
      ミニフライパン | -
      ピスタチオパン | パン
      スープ♪フライパン | スープ
      きゅうりのスライス | -
      外カリ中もちもち | -
      パンde♪おやつ | -
      カレーが食べたい | カレー
      残ったカレーの保存方法 | -
      パスタ☆茹で方 | -
      ご飯♪ラップで冷凍保存 | -
      pancake | -
      Carrot Cake | -
      """)
  void whatThePaperGaveUpOn(String title, String dish) {
    assertEquals(dish, PHRASES.dish(title).orElse("-"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      なすのガパオ風炒め | ガパオ
      ガパオ風なす炒め | ガパオ
      冬のミネストローネスープ | ミネストローネ
      回鍋肉♪春キャベツの炒め物 | 回鍋肉
      父の唐揚げ弁当 | 唐揚げ
      父のお弁当 | 弁当
      つくねのレタス包み | レタス包み
      ムニエルの彩り包み | ムニエル
      冷たいスープ（ガスパチョ） | ガスパチョ
      うどのサラダ☆梅ドレッシング | サラダ
      回鍋肉♪春キャベツの味噌炒め | 回鍋肉
      大根の冷凍ストック | -
      カレー風パスタ | カレーパスタ
      かまぼこ＆ピーマンの炒め | 炒め物
      ムニエルのきのこ添え | ムニエル
      グラタンは前の晩に | グラタン
      キッシュならトースターで | キッシュ
      ピロシキの簡単な作り方 | ピロシキ
      たらのブイヤベース仕立て | ブイヤベース
      キウイのジャム | キウイジャム
      桃とキウイのジャム | ジャム
      秋の栗ようかん | 栗羊羹
      うどの酢味噌合え | 酢味噌和え
      シチューの素deかぶのクリーム煮 | クリーム煮
      さつま揚げの煮物 | さつま揚げの煮物
      夏みかんのピール | 夏みかんピール
      すもものジャム | すももジャム
      残ったカレーで一品 | -
      ハンバーグに合う副菜 | -
      グラタン用の器 | -
      カレー風味のおつまみ | -
      パンダのおやつ | -
      豆腐ハンバーグのきのこあんかけ | 豆腐ハンバーグ
      焼き車麩のあんかけ | あんかけ
      かぶのそぼろあんかけ | そぼろあんかけ
      けんちん信田 | けんちん信田
      キャンディチーズ | キャンディチーズ
      パスティー | パスティ
      春の巻寿司 | 巻き寿司
      キウィの簡単ジャム | キウイジャム
      うどのゴマみそ炒め | ごま味噌炒め
      父の 鶏もも肉★ソテー | チキンソテー
      トマト、サラダ | サラダ
      マイタケのごはん | 舞茸ご飯
      蟹のゆで方 | 茹でガニ
      水餃子の焼き方 | 水餃子
      白米の炊き方 | ご飯
      """)
  void theRealNameWins(String title, String dish) {
    assertEquals(dish, PHRASES.dish(title).orElse("-"));
  }

  @Test
  void aMatchCarriesTheKind() {
    var expected = new DishExtractor.Match("親子丼", "親子丼", Optional.of("丼"));
    assertEquals(Optional.of(expected), PHRASES.match("夜の親子丼"));
    assertEquals(Optional.of(expected), SUFFIX.match("夜の親子丼"));
  }

  @Test
  void aRejectedWordHidesTheNameInIt() {
    DictionarySnapshot words = snapshot("name パン", "rejected チノパン", "name そうめん 素麺");
    var extractor = new DishExtractor(words, DishMethod.PHRASES);
    assertEquals(Optional.empty(), extractor.dish("父のチノパン"));
    assertEquals(Optional.of("素麺"), extractor.dish("夏の素麺"));
    assertEquals(Optional.of("パン"), new DishExtractor(words, DishMethod.SUFFIX).dish("フライパン"));
  }

  @ParameterizedTest
  @CsvSource({"マヨグラタン, -", "ネギ塩タン, タン", "ネギタン, タン", "蒸し小松菜, -", "春の菜, 菜"})
  void aCuratorsShortNamesStopAtWordBoundaries(String title, String dish) {
    var extractor = new DishExtractor(snapshot("name タン", "name 菜"), DishMethod.PHRASES);
    assertEquals(dish, extractor.dish(title).orElse("-"));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("org.ajimi.dictionary.RandomNames#seeds")
  void theTrieFindsWhatAScanDoes(long seed) {
    var randomNames = new RandomNames(seed);
    DictionarySnapshot words = randomNames.edited(DictionarySnapshot.EMPTY, 40);
    List<String> titles = randomNames.titles(300);
    List<String> scanned = new ArrayList<>();
    for (String title : titles) {
      String stem = title.replaceAll("[^ぁ-ゖァ-ヺー\\p{IsHan}]+$", "");
      scanned.add(
          words.names().stream()
              .filter(stem::endsWith)
              .max(Comparator.comparingInt(String::length))
              .map(words::canonical)
              .orElse(""));
    }
    assertEquals(
        scanned, new DishExtractor(words, DishMethod.SUFFIX).findAll(TitleCollection.of(titles)));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("org.ajimi.dictionary.RandomNames#seeds")
  void widthMakesNoDifferenceToTheDefault(long seed) {
    var randomNames = new RandomNames(seed);
    var extractor =
        new DishExtractor(randomNames.edited(DictionarySnapshot.EMPTY, 40), DishMethod.PHRASES);
    for (String title : randomNames.titles(300)) {
      assertEquals(
          extractor.dish(Normalizer.normalize(title, Normalizer.Form.NFKC)),
          extractor.dish(title),
          title);
    }
  }
}
