package org.ajimi.annotation.setup;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.ajimi.annotation.ItemType;
import org.ajimi.annotation.RecipeSnapshot;
import org.ajimi.core.OrderedParallelTasks;
import org.ajimi.core.PostingTime;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.PhotoReader;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.corpus.TypedIds;

/** Copies the recipes and photos of a campaign's items out of the corpus. */
final class SnapshotCopier {
  private record Copy(RecipeSnapshot snapshot, Optional<String> photoProblem) {}

  private final Map<String, RecipeSnapshot> byId = new LinkedHashMap<>();
  private final Map<String, String> idsAsTyped = new HashMap<>();
  private final List<String> photoProblems = new ArrayList<>();

  SnapshotCopier(Corpus corpus, List<NewItem> items, ItemType type, Progress progress) {
    progress.begin(say("Copying recipes", "レシピを複製中"), items.size());

    try (var copies = new OrderedParallelTasks<Copy>(this::keep)) {
      for (NewItem item : items) {
        for (String id : List.of(item.recipe(), item.original())) {
          if (!id.isEmpty() && !idsAsTyped.containsKey(id)) {
            StoredRecipe stored = find(corpus, id, item);
            idsAsTyped.put(id, stored.recipe().id());
            copies.submit(
                () ->
                    copyOf(
                        type.shown(stored.recipe()),
                        type.has(ItemType.Trait.NO_PHOTO)
                            ? Optional.empty()
                            : corpus.photo(stored)));
          }
        }
        progress.advance(1);
      }
      copies.finish();
    }
  }

  /** Recipes that have nothing but their ids. */
  SnapshotCopier(List<NewItem> items) {
    for (NewItem item : items) {
      Recipe bare = RecipeSnapshot.bare(item.recipe(), List.of());
      byId.put(item.recipe(), new RecipeSnapshot(bare, Optional.empty()));
    }
  }

  Collection<RecipeSnapshot> all() {
    return byId.values();
  }

  /** Photos that could not be read. Their recipes are shown without one. */
  List<String> photoProblems() {
    return photoProblems;
  }

  /** The item with its ids spelt as the corpus has them, and its texts as its type makes them. */
  NewItem completed(NewItem item, ItemType type) {
    UnaryOperator<String> ids = id -> idsAsTyped.getOrDefault(id, id);
    Recipe recipe = byId.get(ids.apply(item.recipe())).recipe();
    try {
      return item.mapped(ids, cell -> cell.isEmpty() ? "" : type.text(cell, recipe));
    } catch (Problem e) {
      throw item.locateProblem().apply(e);
    }
  }

  boolean orderKnown(NewItem item) {
    return PostingTime.inCertainOrder(posted(item.original()), posted(item.recipe()));
  }

  private Optional<PostingTime> posted(String id) {
    return Optional.ofNullable(byId.get(id)).flatMap(snapshot -> snapshot.recipe().posted());
  }

  private void keep(Copy copy) {
    byId.put(copy.snapshot.recipe().id(), copy.snapshot);
    copy.photoProblem.ifPresent(photoProblems::add);
  }

  private static StoredRecipe find(Corpus corpus, String id, NewItem item) {
    try {
      return new TypedIds(corpus).recipe(id);
    } catch (Problem e) {
      throw item.locateProblem().apply(e);
    }
  }

  private static Copy copyOf(Recipe shown, Optional<Path> photo) {
    try {
      return new Copy(
          new RecipeSnapshot(shown, photo.map(PhotoReader::thumbnail)), Optional.empty());
    } catch (Problem e) {
      return new Copy(
          new RecipeSnapshot(shown, Optional.empty()), Optional.of(Problem.describe(e)));
    }
  }
}
