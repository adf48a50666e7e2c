package org.ajimi.generation.runs;

import static org.ajimi.core.Language.say;

import org.ajimi.core.KeyedEnum;

/** What a title generator reads. Each adds to the one before. */
public enum TitleInput implements KeyedEnum {
  SUMMARY,
  DISH,
  INGREDIENTS;

  public String title() {
    return switch (this) {
      case SUMMARY -> say("summary", "紹介文");
      case DISH -> say("dish + summary", "料理名＋紹介文");
      case INGREDIENTS -> say("dish + ingredients + summary", "料理名＋材料＋紹介文");
    };
  }
}
