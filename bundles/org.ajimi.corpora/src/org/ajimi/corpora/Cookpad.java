package org.ajimi.corpora;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ajimi.corpora.join.Family;
import org.ajimi.corpora.join.Part;
import org.ajimi.corpora.join.Table;

/** The four tables of the Cookpad dataset that Ajimi reads, in a dump or exported from it. */
enum Cookpad {
  RECIPES(
      "recipes?",
      Part.RECIPE,
      List.of("id user_id title description serving_for advice history published_at".split(" "))),
  INGREDIENTS("ingredients?", Part.INGREDIENT, Relational.INGREDIENTS),
  STEPS("steps?", Part.STEP, Relational.STEPS),
  REPORTS("reports?|tsukurepos?", Part.REPORT, Relational.REPORTS);

  /** The keys of an assembled recipe. */
  static final List<String> COLUMNS =
      Stream.concat(RECIPES.columns.stream(), Stream.of("ingredients", "steps", "reports"))
          .toList();

  /** A regular expression for the name of any of them. */
  static final String NAMES = String.join("|", Stream.of(values()).map(one -> one.names).toList());

  private static final String DATE = "published_at";

  private final String names;
  private final Part part;
  private final List<String> columns;

  Cookpad(String names, Part part, List<String> columns) {
    this.names = names;
    this.part = part;
    this.columns = columns;
  }

  static Optional<Cookpad> named(String name) {
    return Stream.of(values()).filter(table -> name.matches(table.names)).findFirst();
  }

  /** With the columns that the file gives, or the usual ones if it gives none. */
  Table in(Path file, List<String> given) {
    return new Table(file, part, given.isEmpty() ? columns : given);
  }

  static ObjectNode assemble(Family family) {
    ObjectNode recipe = Relational.assemble(family, row -> row);
    // This is how MySQL spells a missing date in a column that may not be NULL.
    if (recipe.path(DATE).asText().startsWith("0000-00-00")) {
      recipe.remove(DATE);
    }
    return recipe;
  }
}
