package org.ajimi.photos;

import static org.ajimi.core.Language.say;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ajimi.core.Folders;
import org.ajimi.core.Io;
import org.ajimi.core.LockFile;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.neural.vision.TimmCheckpoint;
import org.ajimi.neural.vision.VisionPrecision;
import org.ajimi.neural.worker.Hardware;
import org.ajimi.photos.PhotoInventory.Photo;
import org.apache.lucene.util.IOUtils;

/** A corpus's photos as one model sees them. One thread of one process has it open at a time. */
final class CorpusPhotoVectors implements AutoCloseable {
  /** From this cosine on, a photo is a placeholder that was scaled or saved again. */
  private static final double SAME_PICTURE = 0.9;

  private final PhotoSettings settings;
  private final Hardware hardware;
  private final Path model;
  private final Path folder;
  private final PhotoInventory inventory;
  private final LockFile lock;
  private final VectorStore store;
  private final List<Photo> shared;
  private final List<PhotoVector> placeholders = new ArrayList<>();
  private Optional<PhotoEmbedder> embedder = Optional.empty();

  CorpusPhotoVectors(Corpus corpus, PhotoSettings settings, Hardware hardware, Progress progress) {
    this.settings = settings;
    this.hardware = hardware;
    model = TimmCheckpoint.fetch(settings.model(), progress);
    TimmCheckpoint checkpoint = TimmCheckpoint.read(model);
    folder = Folders.create(corpus.project().cache("photos").resolve("v1-" + checkpoint.digest()));
    inventory = new PhotoInventory(corpus, progress);
    shared =
        inventory.photos().stream()
            .filter(photo -> photo.recipes() >= settings.placeholderFrom())
            .toList();
    lock = Io.call(folder, () -> LockFile.open(folder.resolve("lock")));
    try {
      progress.begin(say("Waiting for other work on the photos", "写真のほかの処理を待機中"), 0);
      Io.run(folder, () -> lock.lock(progress));
      store =
          new VectorStore(
              folder,
              checkpoint.dimensions(),
              (lost, results) -> embed(filesOf(lost), Progress.quiet(progress), results));
    } catch (RuntimeException e) {
      IOUtils.closeWhileHandlingException(lock);
      throw e;
    }
  }

  PhotoSettings settings() {
    return settings;
  }

  PhotoInventory inventory() {
    return inventory;
  }

  VectorStore store() {
    return store;
  }

  PhotoNeighbours neighbours() {
    return new PhotoNeighbours(folder, store);
  }

  /**
   * Computes the vectors that these photos and the placeholders lack. A worker starts only if there
   * are any.
   *
   * @return how many photos the model was given
   */
  int compute(Collection<Photo> photos, Progress progress) {
    List<Path> files =
        Stream.concat(shared.stream(), photos.stream())
            .filter(photo -> !store.has(photo.digest()))
            .distinct()
            .map(Photo::path)
            .toList();
    if (!files.isEmpty()) {
      progress.begin(say("Computing photo vectors", "写真のベクトルを計算中"), files.size());
      embed(files, progress, store::add);
    }
    placeholders.clear();
    shared.forEach(photo -> store.get(photo.digest()).ifPresent(placeholders::add));
    return files.size();
  }

  private List<Path> filesOf(Collection<PhotoDigest> photos) {
    return photos.stream().flatMap(photo -> inventory.of(photo).stream()).map(Photo::path).toList();
  }

  private void embed(List<Path> files, Progress progress, Consumer<PhotoEmbedding> results) {
    if (embedder.isEmpty()) {
      embedder = Optional.of(new PhotoEmbedder(model, hardware, VisionPrecision.AUTO));
    }
    embedder.get().embed(files, progress, results);
  }

  /** The photo's vector, unless it has none or is a placeholder. {@link #compute} it first. */
  Optional<PhotoVector> usableVector(Photo photo) {
    return store
        .get(photo.digest())
        .filter(
            vector -> placeholders.stream().noneMatch(each -> each.cosine(vector) >= SAME_PICTURE));
  }

  /** Whether there is a {@link #usableVector}, which is read only if there are placeholders. */
  boolean hasUsableVector(Photo photo) {
    return placeholders.isEmpty()
        ? store.hasVector(photo.digest())
        : usableVector(photo).isPresent();
  }

  @Override
  public void close() {
    try (lock;
        store) {
      embedder.ifPresent(PhotoEmbedder::close);
    } catch (IOException e) {
      throw Problem.with(folder, e);
    }
  }
}
