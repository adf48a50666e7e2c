package org.ajimi.tables;

import com.fasterxml.jackson.databind.node.ObjectNode;

/** One record of a table. It may be kept, and passed to another thread. */
public interface Row {
  /**
   * The line on which the record starts, or its sheet row, counted from 1 as an editor shows it.
   */
  long number();

  /**
   * The cells by header, parsed by this call on the calling thread. Cells of CSV, TSV and Excel are
   * text, and empty ones are absent.
   *
   * @throws Problem with the cause alone if the row is malformed; later rows are unaffected
   */
  ObjectNode cells();
}
