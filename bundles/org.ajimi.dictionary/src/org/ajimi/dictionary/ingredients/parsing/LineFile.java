package org.ajimi.dictionary.ingredients.parsing;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ajimi.core.Ingredient;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.tables.ColumnHeading;
import org.ajimi.tables.Row;
import org.ajimi.tables.TableReader;
import org.ajimi.tables.TextFiles;

/** A file of ingredient lines: a table with a column of them, or else text with one to a line. */
public record LineFile(Path file) {
  private static final ColumnHeading LINE =
      ColumnHeading.of("line ingredient ingredient_line 材料 材料名 食材 name");
  private static final ColumnHeading AMOUNT = ColumnHeading.of("amount 分量 量");

  /** Gives each line that is not blank, in order. A file without any is a {@link Problem}. */
  public void forEach(Progress progress, Consumer<Ingredient> action) {
    boolean[] any = {false};
    Consumer<Ingredient> filled =
        line -> {
          if (!line.name().isBlank() || !line.amount().isBlank()) {
            any[0] = true;
            action.accept(line);
          }
        };
    if (TableReader.canRead(file)) {
      readTable(progress, filled);
    } else {
      TextFiles.forEachLine(file, text -> filled.accept(new Ingredient(text, "")));
    }
    if (!any[0]) {
      throw Problem.of(
              "there are no lines. Save or export it again.", "材料の行がありません。保存または書き出しをやり直してください。")
          .in(file);
    }
  }

  private void readTable(Progress progress, Consumer<Ingredient> action) {
    try (var table = TableReader.open(file, ColumnHeading.anyOf(List.of(LINE, AMOUNT)), progress)) {
      String line = table.require(LINE);
      Optional<String> amount = AMOUNT.among(table.headers());
      table.forEach(row -> action.accept(ingredient(row, line, amount)));
    }
  }

  private Ingredient ingredient(Row row, String line, Optional<String> amount) {
    try {
      Row.Texts texts = row.texts();
      return new Ingredient(texts.get(line), amount.map(texts::get).orElse(""));
    } catch (Problem e) {
      throw e.in(file, row.number());
    }
  }
}
