package org.ajimi.tables;

import java.io.IOException;
import java.util.Locale;
import org.ajimi.core.Io;
import org.apache.poi.ss.usermodel.DataFormatter;

/** Calls into Apache POI, which is slow to load and so serves only .xls and unusual formats. */
final class Poi {

  private final DataFormatter formatter;

  Poi() {
    formatter = Io.callUnchecked(() -> call(() -> new DataFormatter(Locale.US)));
  }

  /** POI's logging finds its settings through the context class loader, which OSGi does not set. */
  static <T> T call(Io.Call<T> work) throws IOException {
    Thread thread = Thread.currentThread();
    ClassLoader previous = thread.getContextClassLoader();
    thread.setContextClassLoader(Poi.class.getClassLoader());
    try {
      return work.call();
    } finally {
      thread.setContextClassLoader(previous);
    }
  }

  String format(double value, int id, String code) {
    return formatter.formatRawCellContents(value, id, code).strip();
  }
}
