package org.ajimi.dictionary.ingredients;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.ajimi.core.NamedCount;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.ingredients.clusters.Cluster;
import org.ajimi.dictionary.ingredients.clusters.ClusterMember;
import org.ajimi.dictionary.ingredients.clusters.Clusters;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/** Clusters, names, lists and vectors as rows. */
public final class IngredientTables {
  public static final List<String> MEMBER_COLUMNS =
      List.of("name", "recipes", "reason", "via", "cosine", "ratio");

  private static final String NAME = "name";
  private static final String CANONICAL = "canonical";
  private static final String RECIPES = "recipes";

  private IngredientTables() {}

  /** A row for each member. With the wrong rows deleted, the dictionary can import them. */
  public static Sheet clusters(List<Cluster> clusters) {
    return new Sheet(
        "clusters",
        List.of(CANONICAL, NAME, RECIPES, "reason", "via", "cosine", "ratio"),
        rows -> {
          for (Cluster cluster : clusters) {
            for (ClusterMember member : cluster.members()) {
              rows.accept(Json.object().put(CANONICAL, cluster.name()).setAll(row(member)));
            }
          }
        });
  }

  public static ObjectNode row(ClusterMember member) {
    ObjectNode row = Json.object();
    MEMBER_COLUMNS.forEach(row::putNull);
    row.put(NAME, member.name()).put(RECIPES, member.count());
    member
        .link()
        .ifPresent(
            tie -> {
              row.put("reason", tie.evidence().reason().key()).put("via", tie.via());
              row.put("ratio", tie.evidence().ratio());
              tie.evidence().cosine().ifPresent(cosine -> row.put("cosine", cosine));
            });
    return row;
  }

  public static Sheet names(List<NamedCount> names, DictionarySnapshot dictionary) {
    return Sheet.of(
        "names",
        List.of(NAME, RECIPES, CANONICAL),
        names,
        name -> row(name).put(CANONICAL, dictionary.canonical(name.name())));
  }

  private static ObjectNode row(NamedCount name) {
    return Json.object().put(NAME, name.name()).put(RECIPES, name.count());
  }

  /** The corpus is read as the rows are written. */
  public static Sheet lists(Corpus corpus, DictionarySnapshot dictionary, Progress progress) {
    return new Sheet(
        "lists",
        List.of("recipe", "names"),
        rows ->
            IngredientLists.forEach(
                corpus,
                corpus.version().size(),
                progress,
                recipeNames -> {
                  ObjectNode row = Json.object().put("recipe", recipeNames.recipe());
                  var names = row.putArray("names");
                  recipeNames.names().stream()
                      .map(dictionary::canonical)
                      .distinct()
                      .forEach(names::add);
                  rows.accept(row);
                }));
  }

  public static Sheet vectors(IngredientStatistics statistics) {
    return new Sheet(
        "vectors",
        List.of(NAME, RECIPES, "vector"),
        rows -> {
          for (int name = 0; name < statistics.vectors().size(); name++) {
            ObjectNode row = row(statistics.names().get(name));
            var values = row.putArray("vector");
            for (float value : statistics.vectors().row(name)) {
              values.add(value);
            }
            rows.accept(row);
          }
        });
  }

  /** How far the names have been, and could be, reduced. */
  public static String summary(Clusters clusters) {
    int names = 0;
    int proposed = 0;
    int open = 0;
    for (Cluster cluster : clusters.all()) {
      int listed = (int) cluster.members().stream().filter(member -> member.count() > 0).count();
      names += listed;
      proposed += Math.min(1, listed);
      open += cluster.isOpen() ? 1 : 0;
    }
    return say(
        "%,d names would become %,d. Clusters to review: %,d.",
        "%,d 件の名前が %,d 件にまとまります。未確認のクラスタ: %,d。", names, proposed, open);
  }
}
