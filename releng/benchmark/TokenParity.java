import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.ajimi.neural.files.JsonFile;
import org.ajimi.neural.tokens.Tokenizer;
import org.ajimi.tables.Json;

/**
 * Tokenises the texts of a request with each of its bases, as it is and then trimmed to the
 * training texts and saved. Writes the ids beside each tokenizer's files.
 */
public final class TokenParity {
  private TokenParity() {}

  public static void main(String[] args) {
    JsonNode request = JsonFile.read(Path.of(args[0]));
    List<String> texts = request.get("texts").valueStream().map(JsonNode::asText).toList();
    List<String> training = texts.subList(0, request.get("training").asInt());
    for (JsonNode name : request.get("bases")) {
      Path folder = Path.of(name.asText());
      try (Tokenizer base = Tokenizer.of(folder)) {
        JsonFile.write(folder.resolve("ids.json"), ids(base, texts));
        Tokenizer.Fitted fitted = base.fit(training, true);
        Path saved = folder.resolve("fitted");
        try (Tokenizer fresh = fitted.tokenizer()) {
          fresh.save(saved);
        }
        try (Tokenizer loaded = Tokenizer.of(saved)) {
          ObjectNode result = ids(loaded, texts);
          Arrays.stream(fitted.baseRows()).forEach(result.putArray("rows")::add);
          JsonFile.write(saved.resolve("ids.json"), result);
        }
      }
    }
  }

  private static ObjectNode ids(Tokenizer tokenizer, List<String> texts) {
    ObjectNode result =
        Json.object().put("size", tokenizer.size()).put("unknown", tokenizer.unknown());
    ArrayNode ids = result.putArray("ids");
    ArrayNode decoded = result.putArray("decoded");
    for (int[] text : texts.stream().map(tokenizer::encode).toList()) {
      Arrays.stream(text).forEach(ids.addArray()::add);
      decoded.add(tokenizer.decode(text));
    }
    return result;
  }
}
