package org.ajimi.corpus.importing;

import static org.ajimi.core.Language.say;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.ajimi.core.KeyedEnum;
import org.ajimi.corpus.RecipeField;
import org.ajimi.tables.Headers;

/** What a column of a file becomes, with the headers that mean so unasked, the surest first. */
public enum ColumnTarget implements KeyedEnum {
  ID("id recipe_id レシピID レシピ番号"),
  TITLE("title recipe_title タイトル レシピタイトル レシピ名 recipe_name 料理名 name 題名 献立名 メニュー名"),
  SUMMARY("summary description recipe_description 紹介文 レシピの紹介 紹介 概要 説明"),
  INGREDIENTS("ingredients ingredient recipe_material 材料 材料名 食材"),
  /** Amounts in a column of their own, line for line with the ingredients. */
  AMOUNTS("amounts amount quantity 分量"),
  STEPS("steps step instructions directions method 作り方 手順 調理手順 調理方法"),
  AUTHOR("author user_id contributor_id 投稿者 投稿者ID ユーザID ユーザーID 作者 user nickname"),
  POSTED(
      "posted posted_at published_at date_published recipe_publishday submitted 投稿日時 投稿日 公開日時 公開日"
          + " レシピ公開日 date 日付"),
  REPORTS("reports report_count つくれぽ つくれぽ数 つくったよレポート数 レポート数"),
  CATEGORY("category カテゴリ カテゴリー 分類 ジャンル"),
  IMAGE("image photo 写真 画像 料理画像ファイル名"),
  /** Stored and exported under its own header, but not used. */
  KEEP(""),
  IGNORE("");

  private final List<String> headers;
  private final Optional<RecipeField> field = RecipeField.withKey(key());

  ColumnTarget(String headers) {
    this.headers =
        Arrays.stream(headers.split(" ")).filter(h -> !h.isEmpty()).map(Headers::key).toList();
  }

  public String label() {
    return switch (this) {
      case AMOUNTS -> say("Amounts", "分量");
      case KEEP -> say("Keep as it is", "そのまま保持");
      case IGNORE -> say("Leave out", "取り込まない");
      default -> field.orElseThrow().label();
    };
  }

  Optional<RecipeField> field() {
    return field;
  }

  /** Whether several columns can fill it, as 手順1, 手順2 and so on do. */
  public boolean isList() {
    return this == INGREDIENTS || this == AMOUNTS || this == STEPS;
  }

  /** How surely a header means this target: 0 is surest, and -1 is not at all. */
  int rank(String header) {
    String key = Headers.key(header);
    return headers.indexOf(isList() ? key.replaceFirst("(?<!\\d)\\d++$", "") : key);
  }
}
