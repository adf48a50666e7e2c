package org.ajimi.dictionary.ingredients.lines;

/**
 * One measure in a Japanese text, such as 約2~3枚 or 大さじ1と1/2強, with where it stands.
 *
 * @param bracketed whether it is within brackets
 */
record JapaneseMeasure(
    int start,
    int end,
    boolean bracketed,
    Role role,
    Measure measure,
    double pieceSize,
    boolean mayBeCount) {
  enum Role {
    AMOUNT,
    /** As 少々 or 数枚. Its measure means nothing. */
    VAGUE,
    /** It describes the food, as in 6枚切り, 1cm幅 or 2倍濃縮. */
    DESCRIPTION,
    /** What the amount is reckoned by, as in 1合に対して. */
    BASIS
  }

  Unit unit() {
    return measure.unit();
  }
}
