package org.ajimi.neural.files;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.neural.files.HubFileList.Item;
import org.ajimi.tables.Json;

/**
 * One named model and its place in the cache. The layout is that of Hugging Face's own tools, so
 * neither downloads what the other has. The commit first seen is kept, so that runs stay alike.
 */
final class HubModel {
  private static final int LISTING_BYTES = 16 << 20;

  private final HubSettings settings;
  private final String name;
  private final Path root;

  HubModel(HubSettings settings, String name) {
    if (!name.matches("(\\w[\\w.-]{0,95}/)?\\w[\\w.-]{0,95}") || name.contains("--")) {
      throw Problem.of(
          "\"%s\" is neither a folder nor a Hugging Face name such as FacebookAI/xlm-roberta-base.",
          "「%s」はフォルダーでも、FacebookAI/xlm-roberta-base のような Hugging Face の名前でもありません。", name);
    }
    this.settings = settings;
    this.name = name;
    this.root = settings.cache().resolve("models--" + name.replace("/", "--"));
  }

  /** The model's folder, holding at least the wanted files. */
  Path fetch(Predicate<String> wanted, Progress progress) {
    HubFileList listing = listing(progress);
    Path folder = folder(listing.commit());
    for (Item item : listing.items()) {
      Path file = folder.resolve(item.name());
      if (wanted.test(item.name()) && !Files.exists(file)) {
        requireOnline();
        URI uri = address(listing.commit(), item.name());
        String label = say("Downloading %s of %s", "%2$s の %1$s をダウンロード中", item.name(), name);
        try {
          new FileDownload(settings.http(), uri, file, Optional.of(item::matches), label, progress)
              .run();
        } catch (FileSystemException e) {
          throw Problem.with(file, e);
        } catch (IOException e) {
          throw explained(uri, e);
        }
      }
    }
    return folder;
  }

  long missingBytes() {
    HubFileList listing = listing(Progress.NONE);
    return listing.items().stream()
        .mapToLong(
            item ->
                FileDownload.missing(folder(listing.commit()).resolve(item.name()), item.size()))
        .sum();
  }

  private HubFileList listing(Progress progress) {
    Path file = root.resolve("ajimi.json");
    Optional<HubFileList> known = HubFileList.read(file).or(this::leftByOtherTools);
    if (known.isPresent()) {
      return known.get();
    }
    requireOnline();
    HubFileList listing = ask(progress);
    Folders.create(root);
    listing.write(file);
    return listing;
  }

  /** Offline, what Python has cached is all there is to go by. */
  private Optional<HubFileList> leftByOtherTools() {
    Path main = root.resolve("refs/main");
    if (!settings.offline() || !Files.exists(main)) {
      return Optional.empty();
    }
    return Optional.of(new String(JsonFile.bytes(main), StandardCharsets.US_ASCII).strip())
        .filter(commit -> commit.matches(HubFileList.COMMIT) && Files.isDirectory(folder(commit)))
        .map(commit -> new HubFileList(commit, List.of()));
  }

  private HubFileList ask(Progress progress) {
    URI uri = settings.http().site().resolve("api/models/" + name + "/revision/main");
    try {
      JsonNode info = info(uri, progress);
      String commit = info.path("sha").asText();
      if (!commit.matches(HubFileList.COMMIT)) {
        throw notAHub();
      }
      List<String> needed = HubFileList.needed(info.path("siblings").findValuesAsText("rfilename"));
      if (!needed.contains(HubFileList.CONFIG)) {
        throw Problem.of(
            "%s has no config.json with model.safetensors or pytorch_model.bin. Choose another model.",
            "%s には config.json と model.safetensors（または pytorch_model.bin）がありません。別のモデルを選んでください。",
            name);
      }
      List<Item> items = new ArrayList<>();
      for (String file : needed) {
        items.add(describe(commit, file, progress));
      }
      return new HubFileList(commit, items);
    } catch (IOException e) {
      throw explained(uri, e);
    }
  }

  private JsonNode info(URI uri, Progress progress) throws IOException {
    HttpURLConnection response = settings.http().get(uri, Map.of(), progress);
    try (InputStream in = response.getInputStream()) {
      return Json.parse(in.readNBytes(LISTING_BYTES));
    } catch (Problem e) {
      throw notAHub();
    }
  }

  private Item describe(String commit, String file, Progress progress) throws IOException {
    HttpURLConnection response = settings.http().head(address(commit, file), progress);
    String digest =
        SiteClient.header(response, "X-Linked-Etag")
            .or(() -> SiteClient.header(response, "ETag"))
            .orElse("")
            .replaceAll("^W/|\"", "");
    if (!digest.matches("[0-9a-f]{40}|[0-9a-f]{64}")) {
      throw notAHub();
    }
    return new Item(
        file,
        response.getHeaderFieldLong("X-Linked-Size", response.getContentLengthLong()),
        digest);
  }

  private URI address(String commit, String file) {
    return settings.http().site().resolve(name + "/resolve/" + commit + "/" + file);
  }

  private Path folder(String commit) {
    return root.resolve("snapshots").resolve(commit);
  }

  private void requireOnline() {
    if (settings.offline()) {
      throw Problem.of(
          "%s is not wholly in the cache %s, and HF_HUB_OFFLINE forbids downloading it.",
          "%s はキャッシュ %s にそろっておらず、HF_HUB_OFFLINE によりダウンロードもできません。", name, settings.cache());
    }
  }

  private Problem notAHub() {
    return Problem.of(
        "%s does not answer as Hugging Face does. Check HF_ENDPOINT, or sign in to the network.",
        "%s の応答が Hugging Face のものではありません。HF_ENDPOINT やネットワークへのログインを確認してください。",
        settings.http().site());
  }

  /** Without a token, the hub answers 401 for both a private model and an unknown name. */
  private Problem explained(URI uri, IOException cause) {
    URI page = settings.http().site().resolve(name);
    if (!(cause instanceof SiteClient.Refusal refusal)) {
      return FileDownload.failed(uri, cause);
    }
    String advice = tokenAdvice(refusal.status);
    if (refusal.code.equals("GatedRepo")) {
      return Problem.of(
          "%s is gated. Accept its terms at %s. %s",
          "%s は利用申請が必要です。%s で規約に同意してください。%s", name, page, advice);
    }
    return switch (refusal.status) {
      case 401, 404 ->
          Problem.of(
              "There is no folder %s and no model at %s. Check the name; a private model needs a token. %s",
              "フォルダー %s も、モデル %s もありません。名前を確認してください。非公開のモデルにはトークンが必要です。%s", name, page, advice);
      case 403 ->
          Problem.of(
              "Access to %s was refused (HTTP 403). Check your network's rules, or give a folder that holds the model. %s",
              "%s へのアクセスが拒否されました（HTTP 403）。ネットワークの制限を確認するか、モデルの入ったフォルダーを指定してください。%s", page, advice);
      default -> FileDownload.failed(uri, cause);
    };
  }

  private String tokenAdvice(int status) {
    Optional<HubToken> token = settings.http().token();
    if (settings.withholdsToken()) {
      return say(
          "No token was sent, because %s is set.",
          "%s が設定されているため、トークンは送っていません。", HubToken.DISABLED);
    }
    if (token.isEmpty()) {
      return say(
          "No token was found: set HF_TOKEN, or run \"hf auth login\".",
          "トークンが見つかりません。HF_TOKEN を設定するか、「hf auth login」を実行してください。");
    }
    return status == HttpURLConnection.HTTP_UNAUTHORIZED
        ? say(
            "The token in %s was not accepted, so replace it.",
            "%s のトークンは受け付けられませんでした。新しいものに替えてください。", token.get().source())
        : say("The token in %s was used.", "%s のトークンを使いました。", token.get().source());
  }
}
