package org.ajimi.dictionary;

import org.ajimi.core.KeyedEnum;
import org.ajimi.tables.ColumnHeading;

/** What a column of a dictionary's table holds. */
public enum DictionaryColumn implements KeyedEnum {
  NAME("name 名前 料理名 材料名 表記 見出し語"),
  CANONICAL("canonical canonical_form canonical_name 代表表記 正規形"),
  STATUS("status 状態"),
  OTHER("other 相手"),
  BROADER("broader kind 上位語 種類"),
  READING("reading 読み よみ ヨミ 読み仮名 ふりがな フリガナ"),
  /** A whole group in one cell, its canonical form first. */
  WORDS("words synonyms 同義語");

  final ColumnHeading heading;

  DictionaryColumn(String headers) {
    heading = ColumnHeading.of(headers);
  }
}
