package org.ajimi.dictionary.ingredients.lines;

/** Brackets of any shape. Authors mix shapes and leave them open, so they need not be paired. */
final class Brackets {
  private Brackets() {}

  static boolean opens(char c) {
    return switch (c) {
      case '(', '[', '{', '<', '【', '〈', '《', '≪', '〔', '〖', '«' -> true;
      default -> false;
    };
  }

  static boolean closes(char c) {
    return switch (c) {
      case ')', ']', '}', '>', '】', '〉', '》', '≫', '〕', '〗', '»' -> true;
      default -> false;
    };
  }

  /** How many are open after this character. */
  static int depthAfter(char c, int depth) {
    return opens(c) ? depth + 1 : depth > 0 && closes(c) ? depth - 1 : depth;
  }

  /** The text outside brackets. A bracket that closes nothing stays. */
  static String outside(String text) {
    var kept = new StringBuilder(text.length());
    int depth = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (depth == 0 && !opens(c)) {
        kept.append(c);
      }
      depth = depthAfter(c, depth);
    }
    return kept.toString();
  }

  /** The text with a space for each bracket. */
  static String opened(String text) {
    var kept = new StringBuilder(text.length());
    for (char c : text.toCharArray()) {
      kept.append(opens(c) || closes(c) ? ' ' : c);
    }
    return kept.toString();
  }
}
