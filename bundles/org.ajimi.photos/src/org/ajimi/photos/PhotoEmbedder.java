package org.ajimi.photos;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.function.Consumer;
import org.ajimi.core.Progress;
import org.ajimi.neural.vision.VisionPrecision;
import org.ajimi.neural.worker.Hardware;
import org.ajimi.neural.worker.Worker;
import org.ajimi.tables.Json;

/** Has a worker process turn files into vectors. */
public final class PhotoEmbedder implements AutoCloseable {
  private static final int FILES_PER_REQUEST = 8192;

  private final ObjectNode request;
  private final Worker worker;

  public PhotoEmbedder(Path model, Hardware hardware, VisionPrecision precision) {
    Hardware resolved = hardware.resolved();
    request =
        Json.object()
            .put("model", model.toAbsolutePath().toString())
            .put("arithmetic", precision.name())
            .put("threads", resolved.threads());
    worker = Worker.start(VectorJob.class.getName(), resolved);
  }

  /** What the worker has chosen to compute with. */
  public VisionPrecision precision() {
    return VisionPrecision.valueOf(
        ask(List.of(), Progress.NONE, none -> {}).path("arithmetic").asText());
  }

  /** Hands on the results in order. A file that cannot be opened gives none. */
  public void embed(List<Path> files, Progress progress, Consumer<PhotoEmbedding> results) {
    for (int from = 0; from < files.size(); from += FILES_PER_REQUEST) {
      ask(files.subList(from, Math.min(files.size(), from + FILES_PER_REQUEST)), progress, results);
    }
  }

  private JsonNode ask(List<Path> files, Progress progress, Consumer<PhotoEmbedding> results) {
    ArrayNode names = request.putArray("files");
    files.forEach(file -> names.add(file.toAbsolutePath().toString()));
    Consumer<JsonNode> result =
        each -> results.accept(PhotoEmbedding.read(Base64.getDecoder().decode(each.asText())));
    return worker.ask(request, progress, batch -> batch.forEach(result));
  }

  @Override
  public void close() {
    worker.close();
  }
}
