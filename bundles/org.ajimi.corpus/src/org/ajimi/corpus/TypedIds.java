package org.ajimi.corpus;

import org.ajimi.core.Problem;
import org.ajimi.tables.Ids;

/** Finds recipes by ids from a user's table, which a spreadsheet may have respelt. */
public record TypedIds(Corpus corpus) {
  public StoredRecipe recipe(String typed) {
    try {
      return corpus.get(typed);
    } catch (Problem unknown) {
      return corpus.get(Ids.find(typed, this::exists).orElseThrow(() -> unknown));
    }
  }

  private boolean exists(String id) {
    String query = "SELECT COUNT(*) FROM recipe WHERE id = ?";
    return corpus.project().corpus().read(sql -> sql.number(query, id)) > 0;
  }
}
