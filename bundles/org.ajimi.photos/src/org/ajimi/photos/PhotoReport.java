package org.ajimi.photos;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.photos.PhotoInventory.Photo;
import org.ajimi.photos.PhotoProblem.Kind;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/**
 * The state of a corpus's photos.
 *
 * @param named how many recipes name a photo's file
 * @param problems in the order of import
 */
public record PhotoReport(int named, List<PhotoProblem> problems) {
  /** Needs no model. Where one is chosen, photos that have a vector are not decoded again. */
  public static PhotoReport check(Corpus corpus, Progress progress) {
    Optional<PhotoSettings> settings = PhotoSettings.of(corpus.project());
    if (settings.isEmpty()) {
      int placeholderFrom = PhotoSettings.DEFAULT.placeholderFrom();
      return of(
          new PhotoInspection(
              corpus, new PhotoInventory(corpus, progress), placeholderFrom, photo -> true),
          progress);
    }
    try (var vectors =
        new CorpusPhotoVectors(corpus, settings.get(), ImageSimilarity.ANY, progress)) {
      return of(corpus, vectors, progress);
    }
  }

  static PhotoReport of(Corpus corpus, CorpusPhotoVectors vectors, Progress progress) {
    int placeholderFrom = vectors.settings().placeholderFrom();
    Predicate<Photo> suspect = photo -> !vectors.store().hasVector(photo.digest());
    return of(new PhotoInspection(corpus, vectors.inventory(), placeholderFrom, suspect), progress);
  }

  private static PhotoReport of(PhotoInspection inspection, Progress progress) {
    return new PhotoReport(inspection.inventory().named(), inspection.all(progress));
  }

  public long count(Kind kind) {
    return problems.stream().filter(problem -> problem.kind() == kind).count();
  }

  public Sheet table() {
    return Sheet.of(
        "photos",
        List.of("recipe", "problem", "file", "reason"),
        problems,
        problem ->
            Json.object()
                .put("recipe", problem.recipe())
                .put("problem", problem.kind().key())
                .put("file", problem.file().toString())
                .put("reason", problem.reason()));
  }

  public String summary() {
    if (named == 0) {
      return say(
          "No recipe names a photo's file. Import recipes that have its path in an \"image\" field.",
          "写真のファイルを指定したレシピがありません。「image」項目にパスを書いたレシピを取り込んでください。");
    }
    return say(
        "Recipes with a photo: %,d. Usable: %,d; missing: %,d; broken: %,d; huge: %,d; placeholder: %,d.",
        "写真のあるレシピは %,d 件です。使用可能 %,d、見つからない %,d、壊れている %,d、大きすぎる %,d、代替画像 %,d。",
        named,
        named - problems.size(),
        count(Kind.MISSING),
        count(Kind.BROKEN),
        count(Kind.HUGE),
        count(Kind.PLACEHOLDER));
  }
}
