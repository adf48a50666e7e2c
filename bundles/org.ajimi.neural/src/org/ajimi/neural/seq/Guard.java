package org.ajimi.neural.seq;

import java.util.List;

/** Rules and preferences about the letters of one source's text. */
public interface Guard {
  Guard NONE =
      new Guard() {
        @Override
        public boolean allows(String beginning, int added) {
          return true;
        }

        @Override
        public String owed(String beginning) {
          return "";
        }

        @Override
        public boolean accepts(String text) {
          return true;
        }
      };

  /** Whether a text may begin so, given that it could without its last {@code added} characters. */
  boolean allows(String beginning, int added);

  /** The shortest continuation with which the text would say what it must; empty if it does. */
  String owed(String beginning);

  /** Of distinct texts, which come likeliest first, the order in which to offer them. */
  default List<String> ranked(List<String> texts) {
    return texts;
  }

  /** Whether a text may end here. */
  boolean accepts(String text);
}
