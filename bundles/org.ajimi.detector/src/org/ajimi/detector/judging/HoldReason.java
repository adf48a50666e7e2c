package org.ajimi.detector.judging;

import static org.ajimi.core.Language.say;

import org.ajimi.core.KeyedEnum;

/** Why a likely copy is not dropped until a person says so. */
public enum HoldReason implements KeyedEnum {
  DIFFERENT_DISHES,
  BOILERPLATE,
  UNSURE,
  UNSETTLED,
  /** It is in the family by a person's choice, or through an identical recipe. */
  NOT_ALIKE;

  /** A sentence. */
  public String text() {
    return switch (this) {
      case DIFFERENT_DISHES ->
          say("The titles may name different dishes.", "タイトルが別の料理を指している可能性があります。");
      case BOILERPLATE ->
          say("They may share only placeholders or stock phrases.", "共通するのは定型文や仮の記述だけかもしれません。");
      case UNSURE ->
          say("They may be two cooks' own recipes for one dish.", "同じ料理を別々に書いたレシピかもしれません。");
      case UNSETTLED -> say("Annotators have not settled this pair.", "このペアのラベルは作業者の間で確定していません。");
      case NOT_ALIKE -> say("It was not judged a copy of the one kept.", "残すレシピの重複とは判定されていません。");
    };
  }
}
