package org.ajimi.photos;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.ajimi.core.Progress;
import org.ajimi.corpus.BadPhoto;
import org.ajimi.corpus.Photos;
import org.ajimi.corpus.Picture;
import org.ajimi.neural.Torch;
import org.ajimi.neural.vision.Arithmetic;
import org.ajimi.neural.vision.Checkpoint;
import org.ajimi.neural.vision.VisionNetwork;
import org.ajimi.neural.worker.Job;
import org.ajimi.tables.Json;

/** The worker's side of an {@link Embedder}. Each event is one batch's results. */
public final class VectorJob implements Job {
  private final Torch torch;
  private Optional<VisionNetwork> loaded = Optional.empty();

  public VectorJob(Torch torch) {
    this.torch = torch;
  }

  @Override
  public JsonNode answer(JsonNode request, Progress progress, Consumer<JsonNode> events) {
    int threads = request.path("threads").asInt();
    if (loaded.isEmpty()) {
      var checkpoint = Checkpoint.read(Path.of(request.path("model").asText()));
      var arithmetic = Arithmetic.valueOf(request.path("arithmetic").asText());
      loaded = Optional.of(new VisionNetwork(torch, checkpoint, arithmetic, threads));
    }
    VisionNetwork network = loaded.get();
    List<Path> files =
        request.path("files").valueStream().map(file -> Path.of(file.asText())).toList();
    var pending = new ArrayDeque<Batch>();
    for (int next = 0; next < files.size() || !pending.isEmpty(); ) {
      if (next < files.size() && pending.size() < 4 * threads) {
        int end = Math.min(files.size(), next + network.batch());
        pending.add(Batch.start(network, files.subList(next, end)));
        next = end;
      } else {
        JsonNode results = pending.remove().finish();
        events.accept(results);
        progress.advance(results.size());
      }
    }
    return Json.object().put("arithmetic", network.arithmetic().name());
  }

  /** Files on their way through the network, which fills the list as it reads them. */
  private record Batch(List<Read> files, CompletableFuture<List<float[]>> vectors) {
    static Batch start(VisionNetwork network, List<Path> paths) {
      List<Read> files = new ArrayList<>();
      return new Batch(
          files,
          network.submit(
              pictures -> paths.forEach(path -> read(path, pictures).ifPresent(files::add))));
    }

    JsonNode finish() {
      var next = vectors.join().iterator();
      ArrayNode results = Json.array();
      for (Read file : files) {
        Optional<PhotoVector> vector =
            file.decoded ? Optional.of(PhotoVector.of(next.next())) : Optional.empty();
        results.add(new Embedded(file.fingerprint, vector).bytes());
      }
      return results;
    }
  }

  private record Read(Fingerprint fingerprint, boolean decoded) {}

  /** The fingerprint is of the very bytes that are decoded, in case the file is being changed. */
  private static Optional<Read> read(Path file, VisionNetwork.Pictures pictures) {
    Optional<Fingerprint> fingerprint = Optional.empty();
    try {
      byte[] bytes = Photos.bytes(file);
      fingerprint = Optional.of(Fingerprint.of(bytes));
      Picture picture = Photos.picture(bytes);
      pictures.add(picture.width(), picture.height(), picture.rgb());
      return fingerprint.map(known -> new Read(known, true));
    } catch (BadPhoto reportedByTheAsker) {
      return fingerprint.map(known -> new Read(known, false));
    }
  }
}
