package org.ajimi.tables;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import org.apache.poi.ss.usermodel.DataFormatter;

/** Calls into Apache POI, which is slow to load and so serves only .xls and unusual formats. */
final class Poi {
  interface Call<T> {
    T run() throws IOException;
  }

  private final DataFormatter formatter;

  Poi() {
    try {
      formatter = call(() -> new DataFormatter(Locale.US));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** POI's logging finds its settings through the context class loader, which OSGi does not set. */
  static <T> T call(Call<T> call) throws IOException {
    Thread thread = Thread.currentThread();
    ClassLoader previous = thread.getContextClassLoader();
    thread.setContextClassLoader(Poi.class.getClassLoader());
    try {
      return call.run();
    } finally {
      thread.setContextClassLoader(previous);
    }
  }

  String format(double value, int id, String code) {
    return formatter.formatRawCellContents(value, id, code).strip();
  }
}
