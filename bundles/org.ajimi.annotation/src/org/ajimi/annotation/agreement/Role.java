package org.ajimi.annotation.agreement;

import java.util.List;
import java.util.regex.Pattern;
import org.ajimi.tables.Headers;

/** What a column of a label file holds, told by its header. Earlier names are preferred. */
enum Role {
  ITEM(
      "item itemid pair pairid unit unitid subject subjectid 項目 項目id 項目番号 アイテム アイテムid ペア ペアid ペア番号 対象 id 番号 no no. #"),
  RECIPE("recipe recipeid レシピ レシピid"),
  ORIGINAL("original originalid 元レシピ 元レシピid オリジナル"),
  SYSTEM("system システム"),
  QUESTION("question 質問 設問"),
  ANNOTATOR(
      "annotator annotatorid rater raterid coder judge worker workerid labeler labeller アノテーター アノテータ 評価者 評価者id 評定者 判定者 作業者 注釈者 担当者 回答者"),
  LABEL("label rating answer judgement judgment score ラベル 判定 評価 評定 回答 評点 スコア");

  /** Headers of what is commonly kept beside labels, as {@link Headers#key} gives them. */
  private static final Pattern ASIDE =
      Pattern.compile(
          "title|text|name|dish|summary|author|category|group|rank|index|row|date|time|posted|duration|seconds|version|guideline"
              + "|campaign|gold|final|majority|consensus|adjudicated|agree|agreement|orderknown|url|reason"
              + "|(notes?|comments?|memo|remarks?)(\\d*|[a-z])|.*(similarity|title|notes?|comments?|timestamp|(created|updated|answered)at)"
              + "|.*(タイトル|料理名|レシピ名|類似度|メモ|備考|コメント|理由).*|本文|日時|日付|時刻|正解|最終|最終判定|多数決|順位|カテゴリ");

  private final List<String> keys;

  Role(String keys) {
    this.keys = List.of(keys.split(" "));
  }

  /** The best header for this role, or "" if there is none. */
  String among(List<String> headers) {
    List<String> given = headers.stream().map(Headers::key).toList();
    for (String key : keys) {
      int found = given.indexOf(key);
      if (found >= 0) {
        return headers.get(found);
      }
    }
    return "";
  }

  static boolean isKnown(String header) {
    String key = Headers.key(header);
    for (Role role : values()) {
      if (role.keys.contains(key)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a column is plainly neither an annotator nor a question. */
  static boolean isAside(String header) {
    return Headers.isUnnamed(header) || ASIDE.matcher(Headers.key(header)).matches();
  }
}
