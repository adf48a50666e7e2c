package org.ajimi.project;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ajimi.core.Problem;

/**
 * A PostgreSQL database, and the role that logs in to it.
 *
 * @param options {@code sslmode} and {@code sslrootcert}, as psql knows them
 */
public record Server(
    String user, String host, int port, String database, Map<String, String> options) {
  private static final int DEFAULT_PORT = 5432;
  private static final String SSL_MODE = "sslmode";
  private static final String ROOT_CERTIFICATE = "sslrootcert";
  private static final Pattern URL =
      Pattern.compile(
          "(?:jdbc:)?postgres(?:ql)?://(?:([^@/?]+)@)?([\\w.-]+|\\[[\\p{XDigit}:]+\\])"
              + "(?::(\\d{1,5}))?/([^/?@]+)(?:\\?(.+))?");
  private static final Pattern PASSWORD = Pattern.compile("(?i)://[^@/]*:.*@|[?&]\\w*password=");
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[::1\\]");

  public Server {
    options = Map.copyOf(options);
    if (!Set.of(SSL_MODE, ROOT_CERTIFICATE).containsAll(options.keySet())) {
      throw Problem.of(
          "A server's URL may set only user, sslmode and sslrootcert.",
          "サーバーの URL で設定できるのは user、sslmode、sslrootcert だけです。");
    }
  }

  /** No problem repeats the text, which might hold a password. */
  public static Server parse(String url) {
    if (PASSWORD.matcher(url).find()) {
      throw Problem.of(
          "A server's URL must not hold a password. Give it in PGPASSWORD, in ~/.pgpass or when asked.",
          "サーバーの URL にパスワードは書けません。PGPASSWORD か ~/.pgpass に設定するか、求められたときに入力してください。");
    }
    Matcher parts = URL.matcher(url.strip());
    if (!parts.matches()) {
      throw malformed();
    }
    Map<String, String> options = new HashMap<>();
    Optional.ofNullable(parts.group(1)).ifPresent(user -> options.put("user", decode(user)));
    for (String option : parts.group(5) == null ? new String[0] : parts.group(5).split("&")) {
      String[] pair = option.split("=", 2);
      options.put(pair[0], decode(pair.length == 2 ? pair[1] : ""));
    }
    String user = options.getOrDefault("user", defaultUser());
    options.remove("user");
    int port = parts.group(3) == null ? DEFAULT_PORT : Integer.parseInt(parts.group(3));
    if (port == 0 || port > 0xffff) {
      throw malformed();
    }
    return new Server(user, parts.group(2), port, decode(parts.group(4)), options);
  }

  private static Problem malformed() {
    return Problem.of(
        "Write the server as postgresql://USER@HOST:PORT/DATABASE.",
        "サーバーは postgresql://USER@HOST:PORT/DATABASE の形で指定してください。");
  }

  private static String defaultUser() {
    return Objects.requireNonNullElse(System.getenv("PGUSER"), System.getProperty("user.name"));
  }

  public Server as(String otherUser) {
    return new Server(otherUser, host, port, database, options);
  }

  /** TLS is required unless the URL says otherwise or the server is on this machine. */
  public String sslMode() {
    String unverified = LOOPBACK.matcher(host).matches() ? "prefer" : "require";
    return options.getOrDefault(
        SSL_MODE, options.containsKey(ROOT_CERTIFICATE) ? "verify-full" : unverified);
  }

  /** Host, port and database, as in a URL. */
  public String address() {
    return host + ":" + port + "/" + encode(database);
  }

  /** The text that {@link #parse} reads back. */
  public String url() {
    var query = new StringJoiner("&", "?", "").setEmptyValue("");
    new TreeMap<>(options).forEach((name, value) -> query.add(name + "=" + encode(value)));
    return "postgresql://" + encode(user) + "@" + address() + query;
  }

  private static String encode(String text) {
    return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
  }

  private static String decode(String text) {
    try {
      return URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
    } catch (IllegalArgumentException e) {
      throw malformed();
    }
  }
}
