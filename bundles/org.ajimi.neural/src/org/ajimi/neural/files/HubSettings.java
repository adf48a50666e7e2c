package org.ajimi.neural.files;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.ajimi.core.Problem;

/** What Hugging Face's environment variables ask for, with the meanings that its own tools give. */
record HubSettings(Http http, Path cache, boolean offline) {
  static HubSettings of(Map<String, String> environment) {
    Function<String, Optional<String>> variable =
        name ->
            Optional.ofNullable(environment.get(name)).map(String::strip).filter(s -> !s.isEmpty());
    Path caches = variable.apply("XDG_CACHE_HOME").map(HubSettings::path).orElse(path("~/.cache"));
    Path home =
        variable.apply("HF_HOME").map(HubSettings::path).orElse(caches.resolve("huggingface"));
    Optional<String> token = variable.apply("HF_TOKEN");
    if (!token.orElse("").matches("\\p{Graph}*")) {
      throw Problem.of(
          "HF_TOKEN holds characters that no token has.", "HF_TOKEN にトークンには使えない文字があります。");
    }
    Duration patience =
        variable
            .apply("HF_HUB_DOWNLOAD_TIMEOUT")
            .filter(seconds -> seconds.matches("[1-9]\\d{0,5}"))
            .map(seconds -> Duration.ofSeconds(Long.parseLong(seconds)))
            .orElse(Http.PATIENCE);
    return new HubSettings(
        new Http(
            site(variable.apply("HF_ENDPOINT").orElse("https://huggingface.co")), token, patience),
        variable.apply("HF_HUB_CACHE").map(HubSettings::path).orElse(home.resolve("hub")),
        variable.apply("HF_HUB_OFFLINE").orElse("").matches("(?i)1|on|yes|true"));
  }

  private static URI site(String address) {
    if (!address.matches("https?://[\\w.:\\[\\]-]+(/[\\w./~-]*)?")) {
      throw Problem.of(
          "HF_ENDPOINT must be an address such as https://huggingface.co.",
          "HF_ENDPOINT には https://huggingface.co のようなアドレスを指定してください。");
    }
    return URI.create(address.replaceFirst("/*$", "/"));
  }

  private static Path path(String text) {
    return Path.of(
            text.startsWith("~/") ? System.getProperty("user.home") + text.substring(1) : text)
        .toAbsolutePath();
  }
}
