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
import org.ajimi.generation.runs.Part;
import org.ajimi.generation.runs.Run;
import org.ajimi.generation.tasks.Craft;
import org.ajimi.generation.work.Reading;
import org.ajimi.neural.Torch;
import org.ajimi.neural.files.JsonFile;
import org.ajimi.neural.seq.Decoder;
import org.ajimi.neural.seq.Example;
import org.ajimi.neural.seq.Gru;
import org.ajimi.neural.seq.Guard;
import org.ajimi.neural.seq.Model;
import org.ajimi.neural.seq.Optimiser;
import org.ajimi.neural.seq.Precision;
import org.ajimi.neural.seq.Records;
import org.ajimi.neural.seq.Schedule;
import org.ajimi.neural.seq.Search;
import org.ajimi.neural.seq.Transformer;
import org.ajimi.neural.seq.WarmStart;
import org.ajimi.neural.tokens.Tokenizer;
import org.ajimi.neural.worker.Device;
import org.ajimi.neural.worker.Hardware;
import org.ajimi.neural.worker.Job;
import org.ajimi.neural.worker.Worker;
import org.ajimi.tables.Json;

/** Answers model_probe.py, a line of JSON at a time, from a worker like those that users get. */
public final class ModelProbe implements Job {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private final Torch torch;
  private Model model;
  private Optimiser optimiser;
  private Decoder decoder;
  private long step;

  public ModelProbe(Torch torch) {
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
      case "load" -> (model = Model.load(torch, folder)).tokenizer().size();
      case "examples" -> examples(run(request), Part.valueOf(request.get("part").asText()));
      case "texts" -> Stream.of(tokens(request)).map(model.tokenizer()::decode).toList();
      case "optimiser" -> optimiser(Records.of(request.get("schedule"), Schedule.class));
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
              i -> Guard.NONE,
              Records.of(request.get("search"), Search.class),
              Progress.NONE);
      default -> throw new IllegalArgumentException(request.get("op").asText());
    };
  }

  private static Run run(JsonNode request) {
    return Run.open(Path.of(request.get("run").asText()));
  }

  private static int[][] tokens(JsonNode request) {
    return MAPPER.convertValue(request.get("tokens"), int[][].class);
  }

  private static List<Example> batch(JsonNode examples) {
    return List.of(MAPPER.convertValue(examples, Example[].class));
  }

  private static List<String> texts(Run run) {
    Craft craft = run.plan().material().craft();
    return Part.TRAINING.read(run.folder()).stream()
        .flatMap(one -> Stream.concat(craft.source(one).stream(), Stream.of(craft.target(one))))
        .toList();
  }

  /** Saves a tokenizer of the run's own words, for a base with random weights. */
  private static int words(Run run, Path folder) {
    try (var tokenizer = Tokenizer.ofWords(texts(run), 2)) {
      tokenizer.save(folder);
      return tokenizer.size();
    }
  }

  /** Saves an untrained GRU, and gives its start token. */
  private int gru(Run run, Path folder) {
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

  private List<Example> examples(Run run, Part part) {
    Reading reading = Reading.of(run.plan().material(), model.tokenizer());
    return part.read(run.folder()).stream().map(reading::example).toList();
  }

  private Map<String, Boolean> optimiser(Schedule schedule) {
    if (optimiser != null) {
      optimiser.close();
    }
    optimiser = new Optimiser(model, schedule, schedule.precision(), Optional.empty());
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
