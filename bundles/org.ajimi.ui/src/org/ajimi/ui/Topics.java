package org.ajimi.ui;

/** Ajimi's topics on the event broker. Each says what has changed. */
public final class Topics {
  /** Another project is open, or none. */
  public static final String PROJECT = "org/ajimi/project";

  /** The language, the theme or the text size. */
  public static final String APPEARANCE = "org/ajimi/appearance";

  /** The recipes, or the dictionaries by which they are searched. */
  public static final String CORPUS = "org/ajimi/corpus";

  public static final String CAMPAIGNS = "org/ajimi/campaigns";

  /** The final labels of a campaign. */
  public static final String DECISIONS = "org/ajimi/decisions";

  /** The likely copies that were found, or the decisions on them. */
  public static final String COPIES = "org/ajimi/copies";

  /** The training runs. */
  public static final String RUNS = "org/ajimi/runs";

  /** Whether the project holds nothing but an annotator's work. */
  public static final String ROLE = "org/ajimi/role";

  /** The recipe or the pair that was last chosen. */
  public static final String SELECTION = "org/ajimi/selection";

  /** The status line. */
  public static final String MESSAGE = "org/ajimi/message";

  /** The dish to which the list of recipes is to be narrowed, which is the event's data. */
  public static final String DISH = "org/ajimi/dish";

  /** After the name of a {@link #DISH}, it asks for the dishes under it too. */
  public static final String AND_UNDER = "*";

  private Topics() {}
}
