package org.ajimi.generation.runs;

import static org.ajimi.core.Language.say;

import java.util.Locale;

/** What a title generator reads. Each adds to the one before. */
public enum TitleInput {
  SUMMARY,
  DISH,
  INGREDIENTS;

  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String title() {
    return switch (this) {
      case SUMMARY -> say("summary", "紹介文");
      case DISH -> say("dish + summary", "料理名＋紹介文");
      case INGREDIENTS -> say("dish + ingredients + summary", "料理名＋材料＋紹介文");
    };
  }
}
