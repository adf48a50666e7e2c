package org.ajimi.neural.seq;

/** Rules about the letters of one source's text, which the decoder must keep. */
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

  /** Whether a text may end here. */
  boolean accepts(String text);
}
