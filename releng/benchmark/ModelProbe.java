import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.generation.runs.GenerationTask;
import org.ajimi.generation.runs.SplitPart;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.work.PromptEncoder;
import org.ajimi.neural.TorchRuntime;
import org.ajimi.neural.files.JsonFile;
import org.ajimi.neural.seq.AdamW;
import org.ajimi.neural.seq.Decoder;
import org.ajimi.neural.seq.DecodingGuard;
import org.ajimi.neural.seq.DecodingSettings;
import org.ajimi.neural.seq.Gru;
import org.ajimi.neural.seq.JsonRecords;
import org.ajimi.neural.seq.Precision;
import org.ajimi.neural.seq.Seq2SeqModel;
import org.ajimi.neural.seq.TokenExample;
import org.ajimi.neural.seq.TrainingSchedule;
import org.ajimi.neural.seq.Transformer;
import org.ajimi.neural.seq.WarmStart;
import org.ajimi.neural.tokens.Tokenizer;
import org.ajimi.neural.worker.Device;
import org.ajimi.neural.worker.Hardware;
import org.ajimi.neural.worker.Worker;
import org.ajimi.neural.worker.WorkerJob;
import org.ajimi.tables.Json;

/** Answers model_probe.py, a line of JSON at a time, from a worker like those that users get. */
public final class ModelProbe implements WorkerJob {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private final TorchRuntime torch;
  private Seq2SeqModel model;
  private AdamW optimiser;
  private Decoder decoder;
  private long step;

  public ModelProbe(TorchRuntime torch) {
    this.torch = torch;
  }

  /** The arguments are the device and the number of threads. */
  public static void main(String[] args) {
    var device = Device.valueOf(args[0].toUpperCase(Locale.ROOT));
    var hardware = new Hardware(device, Integer.parseInt(args[1]));
    try (var worker = Worker.start(ModelProbe.class.getName(), hardware)) {
      new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
          .lines()
          .map(line -> worker.ask(Json.parse(line), Progress.NONE, event -> {}))
          .forEach(reply -> System.out.println(Json.text(reply)));
    }
  }

  @Override
  public JsonNode answer(JsonNode request, Progress progress, Consumer<JsonNode> events) {
    long wall = System.nanoTime();
    long cpu = cpuNanos();
    Object value = perform(request);
    ObjectNode reply = Json.object().put("pid", ProcessHandle.current().pid());
    reply.put("wall", (System.nanoTime() - wall) / 1e9).put("cpu", (cpuNanos() - cpu) / 1e9);
    return reply.set("value", MAPPER.valueToTree(value));
  }

  private static long cpuNanos() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
  }

  private Object perform(JsonNode request) {
    Path folder = Path.of(request.path("folder").asText());
    return switch (request.get("op").asText()) {
      case "words" -> words(run(request), folder);
      case "build" -> build(request, folder);
      case "gru" -> gru(run(request), folder);
      case "load" -> (model = Seq2SeqModel.load(torch, folder)).tokenizer().size();
      case "examples" -> examples(run(request), SplitPart.valueOf(request.get("part").asText()));
      case "texts" -> Stream.of(tokens(request)).map(model.tokenizer()::decode).toList();
      case "optimiser" ->
          optimiser(JsonRecords.of(request.get("schedule"), TrainingSchedule.class));
      case "logits" -> optimiser.logits(batch(request.get("batch")));
      case "steps" ->
          request
              .get("batches")
              .valueStream()
              .map(batch -> optimiser.step(batch(batch), ++step, request.get("rate").asDouble()))
              .toList();
      case "decoder" -> decoder(request.get("precision").asText());
      case "decode" ->
          decoder.decode(
              List.of(tokens(request)),
              i -> DecodingGuard.NONE,
              JsonRecords.of(request.get("search"), DecodingSettings.class),
              Progress.NONE);
      default -> throw new IllegalArgumentException(request.get("op").asText());
    };
  }

  private static TrainingRun run(JsonNode request) {
    return TrainingRun.open(
        Path.of(request.get("run").asText()), GenerationTask.installed(Services.ON_CLASS_PATH));
  }

  private static int[][] tokens(JsonNode request) {
    return MAPPER.convertValue(request.get("tokens"), int[][].class);
  }

  private static List<TokenExample> batch(JsonNode examples) {
    return List.of(MAPPER.convertValue(examples, TokenExample[].class));
  }

  private static List<String> texts(TrainingRun run) {
    GenerationTask generationTask = run.task();
    return SplitPart.TRAINING.read(run.folder()).stream()
        .flatMap(
            one ->
                Stream.concat(
                    generationTask.source(one).stream(), Stream.of(generationTask.target(one))))
        .toList();
  }

  /** Saves a tokenizer of the run's own words, for a base with random weights. */
  private static int words(TrainingRun run, Path folder) {
    try (var tokenizer = Tokenizer.ofWords(texts(run), 2)) {
      tokenizer.save(folder);
      return tokenizer.size();
    }
  }

  /** Saves an untrained GRU, and gives its start token. */
  private int gru(TrainingRun run, Path folder) {
    try (var words = Tokenizer.ofWords(texts(run), 3);
        var built = Gru.of(words.size()).untrained(torch, words, 1)) {
      built.save(folder);
      return words.start();
    }
  }

  /** Saves an untrained model, and gives each token's row in the base. */
  private int[] build(JsonNode request, Path folder) {
    Path base = Path.of(request.get("base").asText());
    try (var whole = Tokenizer.of(base)) {
      Tokenizer.Fitted words = whole.fit(texts(run(request)), request.get("trim").asBoolean());
      Transformer network =
          Transformer.on(
              JsonFile.read(base.resolve("config.json")),
              request.get("layers").asInt(),
              words.tokenizer().size(),
              request.get("shared").asBoolean());
      try (var built = WarmStart.of(torch, base, network, words, WarmStart.Cross.RANDOM, 1)) {
        built.save(folder);
      }
      return words.baseRows();
    }
  }

  private List<TokenExample> examples(TrainingRun run, SplitPart part) {
    PromptEncoder encoder = PromptEncoder.of(run, model.tokenizer());
    return part.read(run.folder()).stream().map(encoder::example).toList();
  }

  private Map<String, Boolean> optimiser(TrainingSchedule schedule) {
    if (optimiser != null) {
      optimiser.close();
    }
    optimiser = new AdamW(model, schedule, schedule.precision(), Optional.empty());
    step = 0;
    return Map.of("fast_bf16", torch.hasFastBfloat16());
  }

  private String decoder(String precision) {
    if (decoder != null) {
      decoder.close();
    }
    decoder = new Decoder(model, Precision.valueOf(precision.toUpperCase(Locale.ROOT)));
    return precision;
  }
}
