package org.ajimi.dictionary.ingredients.parsing;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.ajimi.core.Io;
import org.ajimi.dictionary.ingredients.IngredientVocabulary;
import org.ajimi.dictionary.ingredients.NameHeads;
import org.ajimi.dictionary.ingredients.clusters.Pronunciation;
import org.ajimi.dictionary.ingredients.lines.Unit;

/**
 * Finds a food in {@code weights.txt}: by its name or a synonym, then by the end of its name, then
 * by its broader terms.
 */
final class FoodWeightTable {
  /** What makes no difference to the size of a piece, as "cherry" and ミニ do. */
  private static final Set<String> SAME_SIZE =
      Set.of(
          ("red,green,yellow,white,brown,black,orange,purple,sweet,raw,whole,organic,firm,tart,salted,unsalted,smoked,canned,hard-boiled,free-range,"
                  + "赤,青,黄,白,黒,紫,新,春,生,冷凍,塩,甘塩,ゆで,茹で,国産,完熟,有機,無塩,皮付き,皮つき,皮なし")
              .split(","));

  /** What changes the density too much to say. */
  private static final List<String> DRIED =
      List.of("dried", "dehydrated", "fried", "干し", "乾燥", "ドライ");

  private static final Map<String, FoodWeight> LISTED = read();

  private final IngredientVocabulary vocabulary;
  private final Map<String, FoodWeight> bySpelling = new HashMap<>();
  private final Map<String, FoodWeight> byCanonical = new HashMap<>();

  FoodWeightTable(IngredientVocabulary vocabulary) {
    this.vocabulary = vocabulary;
    LISTED.forEach(
        (name, weight) -> {
          bySpelling.putIfAbsent(Pronunciation.spelling(name), weight);
          byCanonical.putIfAbsent(vocabulary.canonical(name), weight);
        });
  }

  FoodWeight of(String name) {
    Optional<FoodWeight> listed = listed(name);
    if (listed.isPresent()) {
      return listed.get();
    }
    FoodWeight weight = byEnding(name);
    if (!isDried(name)) {
      for (String broader : vocabulary.ancestors(name)) {
        weight = weight.or(listed(broader).orElse(FoodWeight.UNKNOWN).densityOnly());
      }
    }
    return weight;
  }

  static boolean isDried(String name) {
    return DRIED.stream().anyMatch(name::contains);
  }

  Optional<FoodWeight> listed(String name) {
    return Optional.ofNullable(bySpelling.get(Pronunciation.spelling(name)))
        .or(() -> Optional.ofNullable(byCanonical.get(vocabulary.canonical(name))));
  }

  /** A name ends in what it is: 米酢 is 酢, and sherry vinegar is vinegar. */
  private FoodWeight byEnding(String name) {
    for (String ending : NameHeads.endings(name)) {
      FoodWeight weight = bySpelling.get(Pronunciation.spelling(ending));
      if (weight != null) {
        return ofKind(name.substring(0, name.length() - ending.length()).strip(), weight);
      }
    }
    return FoodWeight.UNKNOWN;
  }

  private static FoodWeight ofKind(String modifiers, FoodWeight weight) {
    if (SAME_SIZE.containsAll(List.of(modifiers.split(" ")))) {
      return weight;
    }
    return isDried(modifiers) ? FoodWeight.UNKNOWN : weight.densityOnly();
  }

  private static Map<String, FoodWeight> read() {
    Map<String, FoodWeight> listed = new LinkedHashMap<>();
    for (String row : Io.resourceText(FoodWeightTable.class, "weights.txt").lines().toList()) {
      if (!row.isBlank() && !row.startsWith("#")) {
        String[] halves = row.split(": ");
        FoodWeight weight = weight(halves[1]);
        for (String name : halves[0].split(", ")) {
          if (listed.put(name, weight) != null) {
            throw new IllegalStateException("weights.txt lists twice: " + name);
          }
        }
      }
    }
    return listed;
  }

  private static FoodWeight weight(String cells) {
    Map<Unit, Double> grams = new EnumMap<>(Unit.class);
    for (String cell : cells.split(", ")) {
      String[] words = cell.split(" ");
      Unit unit = Unit.valueOf(words[0].toUpperCase(Locale.ROOT));
      Unit kept = unit.kind() == Unit.Kind.VOLUME ? Unit.ML : unit;
      grams.put(kept, Double.parseDouble(words[1]) / unit.size());
    }
    return new FoodWeight(grams);
  }
}
