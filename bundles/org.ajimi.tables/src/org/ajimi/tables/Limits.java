package org.ajimi.tables;

import org.ajimi.core.Problem;

/** The most that a reader accepts, so that a damaged file cannot fill the memory or the disk. */
final class Limits {
  static final int ROW_CHARACTERS = 16_000_000;
  static final int COLUMNS = 16_384;
  static final int NESTING = 64;
  static final long WORKBOOK_BYTES = 4L << 30;

  private Limits() {}

  static Problem rowTooLong() {
    return Problem.of(
        "the row is longer than %,d characters. Check that the file is a table, one record a row.",
        "行が %,d 文字を超えています。1 行に 1 件の表であることを確認してください。", ROW_CHARACTERS);
  }

  static Problem tooManyColumns() {
    return Problem.of("the row has more than %,d columns.", "列数が %,d を超えています。", COLUMNS);
  }

  static Problem workbookTooLarge() {
    return Problem.of(
        "the workbook is too large once unpacked. Save the sheet as CSV.",
        "展開後のブックが大きすぎます。シートを CSV 形式で保存してください。");
  }
}
