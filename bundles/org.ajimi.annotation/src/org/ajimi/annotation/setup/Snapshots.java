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
import org.ajimi.annotation.Snapshot;
import org.ajimi.core.Parallel;
import org.ajimi.core.Posted;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.Photos;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.corpus.TypedIds;
import org.ajimi.model.form.Subject;

/** Copies the recipes and photos of a campaign's items out of the corpus. */
final class Snapshots {
  private record Taken(Snapshot snapshot, Optional<String> photoProblem) {}

  private final Map<String, Snapshot> byId = new LinkedHashMap<>();
  private final Map<String, String> idsAsTyped = new HashMap<>();
  private final List<String> photoProblems = new ArrayList<>();

  Snapshots(Corpus corpus, List<NewItem> items, Subject subject, Progress progress) {
    progress.begin(say("Copying recipes", "レシピを複製中"), items.size());

    try (var copies = new Parallel<Taken>(this::keep)) {
      for (NewItem item : items) {
        for (String id : List.of(item.recipe(), item.original())) {
          if (!id.isEmpty() && !idsAsTyped.containsKey(id)) {
            StoredRecipe stored = find(corpus, id, item);
            idsAsTyped.put(id, stored.recipe().id());
            copies.submit(() -> take(corpus, stored, subject));
          }
        }
        progress.advance(1);
      }
      copies.finish();
    }
  }

  /** Recipes that have nothing but their ids. */
  Snapshots(List<NewItem> items) {
    for (NewItem item : items) {
      Recipe bare = Snapshot.bare(item.recipe(), List.of());
      byId.put(item.recipe(), new Snapshot(bare, Optional.empty()));
    }
  }

  Collection<Snapshot> all() {
    return byId.values();
  }

  /** Photos that could not be read. Their recipes are shown without one. */
  List<String> photoProblems() {
    return photoProblems;
  }

  /** The item with its ids spelt as the corpus has them. */
  NewItem respelt(NewItem item) {
    return item.of(id -> idsAsTyped.getOrDefault(id, id));
  }

  boolean orderKnown(NewItem item) {
    return Posted.inCertainOrder(posted(item.original()), posted(item.recipe()));
  }

  private Optional<Posted> posted(String id) {
    return Optional.ofNullable(byId.get(id)).flatMap(snapshot -> snapshot.recipe().posted());
  }

  private void keep(Taken taken) {
    byId.put(taken.snapshot.recipe().id(), taken.snapshot);
    taken.photoProblem.ifPresent(photoProblems::add);
  }

  private static StoredRecipe find(Corpus corpus, String id, NewItem item) {
    try {
      return new TypedIds(corpus).recipe(id);
    } catch (Problem e) {
      throw item.place().apply(e);
    }
  }

  /** Whoever rates a text must not lean on the real one, nor on what gives it away. */
  private static Taken take(Corpus corpus, StoredRecipe stored, Subject subject) {
    Recipe recipe = stored.recipe();
    return switch (subject) {
      case PAIR -> take(recipe, corpus.photo(stored));
      case TITLE -> take(recipe.withTitle(""), corpus.photo(stored));
      case STEPS -> take(Snapshot.bare(recipe.id(), recipe.ingredients()), Optional.empty());
    };
  }

  private static Taken take(Recipe shown, Optional<Path> photo) {
    try {
      return new Taken(new Snapshot(shown, photo.map(Photos::thumbnail)), Optional.empty());
    } catch (Problem e) {
      return new Taken(new Snapshot(shown, Optional.empty()), Optional.of(Problem.describe(e)));
    }
  }
}
