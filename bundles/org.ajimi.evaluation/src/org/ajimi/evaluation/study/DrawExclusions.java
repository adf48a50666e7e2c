package org.ajimi.evaluation.study;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.ajimi.annotation.UsedItems;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.tables.Ids;

/** The recipes that a draw leaves out by their ids. */
final class DrawExclusions {
  private final List<ExcludeTable> tables;
  private final RunRecipes runs;
  private final Set<String> used;
  private final Set<String> nearCopies = new HashSet<>();

  DrawExclusions(RecipeDraw draw, Corpus corpus, Progress progress) {
    tables = draw.exclude().stream().map(file -> ExcludeTable.read(file, progress)).toList();
    used =
        draw.included().contains(RecipeDraw.Include.USED)
            ? Set.of()
            : UsedItems.of(corpus.project(), it -> TextKind.isJudgedBy(it.form()), progress)
                .recipes();
    runs =
        draw.included().contains(RecipeDraw.Include.TRAINED)
            ? RunRecipes.NONE
            : RunRecipes.of(corpus.project(), progress);
    for (TextKind textKind : TextKind.values()) {
      Set<String> trained = runs.ids().getOrDefault(textKind, Set.of());
      // A table does not say what was learnt, and the rule for titles includes that for steps.
      boolean withTables = textKind == TextKind.TITLES && !tables.isEmpty();
      if (withTables || !trained.isEmpty()) {
        addNearCopies(
            corpus,
            textKind,
            id -> trained.contains(Ids.plain(id)) || withTables && isExcluded(id),
            progress);
      }
    }
  }

  private void addNearCopies(
      Corpus corpus, TextKind textKind, Predicate<String> learnt, Progress progress) {
    int size = corpus.version().size();
    List<String> ids = new ArrayList<>(size);
    try (var copies = NearCopies.inAnySpelling(textKind)) {
      progress.begin(say("Reading recipes", "レシピを読み込み中"), size);
      corpus.<Recipe>map(
          0,
          size,
          progress,
          StoredRecipe::recipe,
          recipe -> {
            ids.add(recipe.id());
            copies.add(recipe);
          });
      int[] groups = copies.groups(progress);
      var learntGroups = new BitSet();
      for (int number = 0; number < size; number++) {
        if (learnt.test(ids.get(number))) {
          learntGroups.set(groups[number]);
        }
      }
      for (int number = 0; number < size; number++) {
        if (learntGroups.get(groups[number])) {
          nearCopies.add(Ids.plain(ids.get(number)));
        }
      }
    }
  }

  private boolean isExcluded(String recipe) {
    return tables.stream().anyMatch(table -> table.has(recipe));
  }

  boolean isEmpty() {
    return tables.isEmpty() && runs.ids().isEmpty() && used.isEmpty();
  }

  List<String> purgedRuns() {
    return runs.purged();
  }

  Optional<OmissionReason> reasonFor(String recipe) {
    String id = Ids.plain(recipe);
    if (isExcluded(recipe)) {
      return Optional.of(OmissionReason.EXCLUDED);
    }
    if (runs.ids().values().stream().anyMatch(ids -> ids.contains(id))) {
      return Optional.of(OmissionReason.TRAINED);
    }
    if (nearCopies.contains(id)) {
      return Optional.of(OmissionReason.NEAR_COPY);
    }
    return used.contains(id) ? Optional.of(OmissionReason.USED) : Optional.empty();
  }
}
