package org.ajimi.corpus.search;

import java.util.List;

/** Words of recipes that contain the kana of a food without meaning it, and are no ingredients. */
final class Homophones {
  static final List<String> WORDS =
      List.of(
          """
          タイ風 タイ料理 タイ産 タイ式 タイ国 タイ語 タイ人 タイ旅行 タイ土産 タイ東北 タイ北部 タイ南部 タイ王国 タイ屋台 タイの屋台
          タイの家庭 タイの定番 タイ焼きそば たい焼 かき揚 かき氷 かき玉 かき卵 かき混 かき回 かき菜 もち食感 もち肌 もち手 もち生地
          くり抜 くり返 ふき取 ふき寄 はす切 こい口 こい味 あじ付 あじ見 もも焼 もも色 チリ産 ラム酒 たこ糸"""
              .split("\\s+"));

  private Homophones() {}
}
