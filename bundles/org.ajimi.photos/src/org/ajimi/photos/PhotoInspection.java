package org.ajimi.photos;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;
import org.ajimi.corpus.BadPhoto;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.PhotoReader;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.photos.PhotoInventory.Photo;
import org.ajimi.photos.PhotoProblem.Kind;

/**
 * Finds out what is wrong with photos by reading them again, so that no reason has to be cached.
 *
 * @param suspect whether a photo might not decode
 */
record PhotoInspection(
    Corpus corpus, PhotoInventory inventory, int placeholderFrom, Predicate<Photo> suspect) {
  private static final int NOTED = 5;
  private static final int PAGE = 256;

  private record Fault(Kind kind, String reason) {}

  /** Suspects only the photos of which the model could make nothing. */
  static PhotoInspection of(Corpus corpus, CorpusPhotoVectors vectors) {
    VectorStore store = vectors.store();
    return new PhotoInspection(
        corpus,
        vectors.inventory(),
        vectors.settings().placeholderFrom(),
        photo -> store.has(photo.digest()) && !store.hasVector(photo.digest()));
  }

  List<PhotoProblem> all(Progress progress) {
    int[] recipes = doubtful(IntStream.range(0, inventory.recipes()));
    progress.begin(say("Checking photos", "写真を点検中"), recipes.length);
    return inspect(recipes, progress);
  }

  /** The first few problems among these recipes, and how many there are. */
  List<String> notes(IntStream among) {
    int[] recipes = doubtful(among);
    List<String> notes = new ArrayList<>();
    for (PhotoProblem problem :
        inspect(Arrays.copyOf(recipes, Math.min(NOTED, recipes.length)), Progress.NONE)) {
      notes.add(problem.text());
    }
    if (recipes.length > 0) {
      notes.add(
          say(
              "Recipes whose photo counts as unknown: %,d. \"ajimi photos problems\" and File > Check Photos list them.",
              "写真を不明として扱ったレシピは %,d 件です。「ajimi photos problems」か「ファイル > 写真を点検」で一覧できます。",
              recipes.length));
    }
    return notes;
  }

  private int[] doubtful(IntStream recipes) {
    Predicate<Photo> doubted = suspect.or(photo -> photo.recipes() >= placeholderFrom);
    return recipes
        .filter(it -> inventory.isUnopened(it) || inventory.of(it).filter(doubted).isPresent())
        .toArray();
  }

  private List<PhotoProblem> inspect(int[] recipes, Progress progress) {
    List<PhotoProblem> problems = new ArrayList<>();
    Map<Photo, Optional<Fault>> ofShared = new ConcurrentHashMap<>();
    for (int from = 0; from < recipes.length; from += PAGE) {
      int[] page = Arrays.copyOfRange(recipes, from, Math.min(recipes.length, from + PAGE));
      List<StoredRecipe> stored = corpus.get(page);
      IntStream.range(0, page.length)
          .parallel()
          .mapToObj(
              at -> {
                progress.advance(1);
                return inspect(page[at], stored.get(at), ofShared);
              })
          .toList()
          .forEach(problem -> problem.ifPresent(problems::add));
    }
    return problems;
  }

  private Optional<PhotoProblem> inspect(
      int number, StoredRecipe recipe, Map<Photo, Optional<Fault>> ofShared) {
    Optional<Photo> shared =
        inventory.of(number).filter(photo -> photo.recipes() >= placeholderFrom);
    Optional<Path> file = corpus.photo(recipe);
    if (file.isEmpty()) {
      return Optional.empty();
    }
    Optional<Fault> fault =
        shared.isPresent()
            ? ofShared.computeIfAbsent(shared.get(), PhotoInspection::shared)
            : decode(file.get());
    String id = recipe.recipe().id();
    return fault.map(it -> new PhotoProblem(id, file.get().normalize(), it.kind, it.reason));
  }

  private static Optional<Fault> shared(Photo photo) {
    String reason =
        say("%,d recipes share this picture.", "%,d 件のレシピがこの画像を共有しています。", photo.recipes());
    return decode(photo.path()).or(() -> Optional.of(new Fault(Kind.PLACEHOLDER, reason)));
  }

  private static Optional<Fault> decode(Path file) {
    try {
      PhotoReader.picture(PhotoReader.bytes(file));
      return Optional.empty();
    } catch (BadPhoto bad) {
      return Optional.of(new Fault(Kind.valueOf(bad.kind().name()), bad.reason()));
    }
  }
}
