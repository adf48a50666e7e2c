package org.ajimi.tables;

import java.io.IOException;
import org.eclipse.jdt.annotation.Nullable;

/** Rows of cells by position, before any is known to be the header. */
interface Grid {
  /** The next row, or null at the end. */
  @Nullable
  Cells next() throws IOException;

  default @Nullable Cells nextFilled() throws IOException {
    Cells cells = next();
    while (cells != null && cells.isBlank()) {
      cells = next();
    }
    return cells;
  }
}
