package org.ajimi.cli;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;
import org.ajimi.tables.TableWriter;

/** A command's output: results to standard output, everything else to standard error. */
public final class Terminal {
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\n\t]]");

  private static final Pattern HIGH_CONTROL = Pattern.compile("[\\x7F-\\x9F]");

  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean json;
  private final Services services;
  private final ProgressLine progress;
  private boolean failed;

  Terminal(PrintWriter out, PrintWriter err, boolean json, Services services) {
    this.services = services;
    this.out = out;
    this.err = err;
    this.json = json;
    progress = new ProgressLine(err);
  }

  public Progress progress() {
    return progress.start();
  }

  /** What other bundles contribute, whether or not Equinox is running. */
  public Services services() {
    return services;
  }

  public boolean wantsJson() {
    return json;
  }

  /** The command's one result, as JSON or as text. */
  public void result(JsonNode value, String text) {
    progress.stop();
    out.println(json ? escaped(Json.pretty(value)) : printable(text.stripTrailing()));
    out.flush();
  }

  /** The command's one result, as a table, a JSON array or a file. The summary is a message. */
  public void rows(Sheet table, Optional<Path> file, String summary) {
    progress.stop();
    long[] count = {0};
    if (file.isPresent()) {
      TableWriter.write(
          file.get(),
          table.columns(),
          sink -> table.rows().accept(sink.andThen(row -> count[0]++)));
      wrote(file.get(), count[0]);
    } else if (json) {
      out.print('[');
      table
          .rows()
          .accept(row -> out.print((count[0]++ == 0 ? "\n" : ",\n") + escaped(Json.text(row))));
      out.println("\n]");
    } else {
      TextTable.print(table, out::println);
    }
    out.flush();
    if (!summary.isEmpty()) {
      message(summary);
    }
  }

  /** The result of a command that wrote rows to a file. */
  public void wrote(Path file, long rows) {
    wrote(file, rows, Json.object());
  }

  /** Likewise, with more figures for the JSON. */
  public void wrote(Path file, long rows, ObjectNode figures) {
    result(
        Json.object().put("out", file.toString()).put("rows", rows).setAll(figures),
        say("Wrote %,d rows to %s.", "%,d 行を %s に書き出しました。", rows, file));
  }

  public void message(String text) {
    progress.stop();
    err.println(printable(text));
    err.flush();
  }

  /** Makes the exit code 1 although there is a result. */
  public void fail() {
    failed = true;
  }

  int finish() {
    progress.stop();
    if (out.checkError()) {
      message(say("Standard output could not be written.", "標準出力に書き込めませんでした。"));
      return 1;
    }
    return failed ? 1 : 0;
  }

  /** JSON escapes the other control characters by itself. */
  private static String escaped(String json) {
    return HIGH_CONTROL
        .matcher(json)
        .replaceAll(c -> "\\\\u%04x".formatted((int) c.group().charAt(0)));
  }

  /** Users' text must not send control characters to the terminal. */
  static String printable(String text) {
    return CONTROL.matcher(text).replaceAll(" ");
  }
}
