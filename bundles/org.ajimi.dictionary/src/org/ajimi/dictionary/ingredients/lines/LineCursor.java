package org.ajimi.dictionary.ingredients.lines;

/** A place in a text, which moves on as things are read. */
final class LineCursor {
  final String text;
  int at;

  LineCursor(String text, int at) {
    this.text = text;
    this.at = at;
  }

  /** The character so far ahead, or behind. Outside the text it is 0. */
  char peek(int ahead) {
    int index = at + ahead;
    return index >= 0 && index < text.length() ? text.charAt(index) : 0;
  }

  void skipSpaces() {
    while (peek(0) == ' ') {
      at++;
    }
  }

  /**
   * Reads the longest phrase that comes next, after any spaces. Without one it stays, and gives "".
   */
  String take(Phrases phrases) {
    int start = at;
    skipSpaces();
    String phrase = phrases.at(text, at);
    at = phrase.isEmpty() ? start : at + phrase.length();
    return phrase;
  }

  boolean skip(Phrases phrases) {
    return !take(phrases).isEmpty();
  }

  void skipAll(Phrases phrases) {
    while (skip(phrases)) {
      // Reading them is all there is to do.
    }
  }

  boolean skip(char c) {
    int start = at;
    skipSpaces();
    boolean found = peek(0) == c;
    at = found ? at + 1 : start;
    return found;
  }

  /** Reads the letters from a to z that come next, after any spaces. */
  String word() {
    skipSpaces();
    int start = at;
    while (isLatin(peek(0))) {
      at++;
    }
    return text.substring(start, at);
  }

  static boolean isLatin(char c) {
    return c >= 'a' && c <= 'z';
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
