package com.example.cards;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import org.ajimi.core.Problem;
import org.ajimi.corpus.importing.CorpusReader;
import org.ajimi.corpus.importing.RecipeSink;
import org.ajimi.tables.Json;
import org.ajimi.tables.TextFiles;

/** Reads {@code .cards} files, whose every line is {@code title | ingredient, ... | step | ...}. */
public final class CardReader implements CorpusReader {
  @Override
  public String name() {
    return "Recipe cards";
  }

  @Override
  public List<Path> recognise(Path file) {
    return file.toString().endsWith(".cards") ? List.of(file) : List.of();
  }

  @Override
  public void read(List<Path> files, RecipeSink sink) {
    Path file = files.get(0);
    long row = 0;
    for (String line : TextFiles.lines(file)) {
      row++;
      if (!line.isBlank()) {
        sink.add(file, row, () -> recipe(List.of(line.strip().split(" *\\| *"))));
      }
    }
  }

  private static ObjectNode recipe(List<String> parts) {
    if (parts.size() < 3) {
      throw Problem.of("a card needs a title, ingredients and a step.", "カードには題名、材料、手順が必要です。");
    }
    ObjectNode recipe = Json.object().put("title", parts.get(0));
    List.of(parts.get(1).split(" *, *")).forEach(recipe.putArray("ingredients")::add);
    parts.subList(2, parts.size()).forEach(recipe.putArray("steps")::add);
    return recipe;
  }
}
