package org.ajimi.evaluation.study;

import static org.ajimi.core.Language.say;

import org.ajimi.core.KeyedEnum;

/** Why a recipe is left out of a draw. One with several reasons is counted under the first. */
public enum OmissionReason implements KeyedEnum {
  /** One of the user's tables names it. */
  EXCLUDED,
  /** One of the project's runs trains or validates on it. */
  TRAINED,
  /** Of one that is excluded or trained on. */
  NEAR_COPY,
  /** A study has it. */
  USED,
  POPULAR;

  String counted(int count) {
    return switch (this) {
      case EXCLUDED -> say("%,d named in the table to exclude", "除外する表にあるもの %,d 件", count);
      case TRAINED ->
          say("%,d that the project's runs trained on", "このプロジェクトの学習に使ったもの %,d 件", count);
      case NEAR_COPY -> say("%,d near-copies of those", "それらとほぼ同じもの %,d 件", count);
      case USED -> say("%,d that a study already has", "調査で使用済みのもの %,d 件", count);
      case POPULAR -> say("%,d popular", "人気レシピ %,d 件", count);
    };
  }

  /** How to have such recipes drawn all the same; empty where the user named them. */
  String remedy() {
    return switch (this) {
      case EXCLUDED, NEAR_COPY -> "";
      case TRAINED ->
          say(
              "If no system in the study is one of those runs, choose to include trained recipes (--include-trained).",
              "それらの学習を調査の対象にしない場合は、学習済みのレシピを含められます（--include-trained）。");
      case USED ->
          say(
              "To judge the same recipes again, with another form or other systems, choose to include used recipes (--include-used).",
              "同じレシピを別のフォームやシステムで評価するには、使用済みのレシピを含めてください（--include-used）。");
      case POPULAR ->
          say(
              "To keep popular recipes, set their number of reports to 0 (--exclude-popular 0).",
              "人気レシピも含めるには、除くつくれぽ数を 0 にしてください（--exclude-popular 0）。");
    };
  }
}
