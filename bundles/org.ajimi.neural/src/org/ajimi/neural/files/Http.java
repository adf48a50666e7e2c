package org.ajimi.neural.files;

import static org.ajimi.core.Language.say;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Requests to one site. Redirects are followed here, so that the token goes to that site alone.
 *
 * @param patience how long a server may stay silent
 */
record Http(URI site, Optional<String> token, Duration patience) {
  static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final int REDIRECTS = 10;

  /** An answer that is neither success nor a redirect. */
  static final class Refusal extends IOException {
    private static final long serialVersionUID = 1;
    final int status;

    /** The hub's name for the cause, or nothing. */
    final String code;

    Refusal(HttpURLConnection answer) throws IOException {
      super("HTTP " + answer.getResponseCode());
      status = answer.getResponseCode();
      code = header(answer, "X-Error-Code").orElse("");
    }
  }

  /** The last answer to a GET. The caller disconnects it. */
  HttpURLConnection get(URI uri, Map<String, String> headers) throws IOException {
    return follow("GET", uri, headers, next -> true);
  }

  /** The site's own last answer to a HEAD, which may be a redirect to a file server. */
  HttpURLConnection head(URI uri) throws IOException {
    return follow("HEAD", uri, Map.of(), this::isHome);
  }

  static Optional<String> header(HttpURLConnection answer, String name) {
    return Optional.ofNullable(answer.getHeaderField(name));
  }

  private HttpURLConnection follow(
      String method, URI first, Map<String, String> headers, Predicate<URI> worthFollowing)
      throws IOException {
    URI uri = first;
    for (int hop = 0; hop < REDIRECTS; hop++) {
      HttpURLConnection answer = send(method, uri, headers);
      int kind = answer.getResponseCode() / 100;
      Optional<String> location = header(answer, "Location");
      if (kind == 2) {
        return answer;
      }
      if (kind != 3 || location.isEmpty()) {
        var refusal = new Refusal(answer);
        answer.disconnect();
        throw refusal;
      }
      uri = redirected(uri, location.get());
      if (!worthFollowing.test(uri)) {
        return answer;
      }
      answer.disconnect();
    }
    throw new IOException(say("too many redirects", "リダイレクトが多すぎます"));
  }

  private static URI redirected(URI from, String location) throws IOException {
    try {
      URI to = from.resolve(location);
      if ("https".equals(to.getScheme()) || from.getScheme().equals(to.getScheme())) {
        return to;
      }
    } catch (IllegalArgumentException e) {
      throw new IOException(say("a redirect is malformed", "リダイレクト先が不正です"), e);
    }
    throw new IOException(say("a redirect leads away from HTTPS", "HTTPS 以外へリダイレクトされました"));
  }

  private HttpURLConnection send(String method, URI uri, Map<String, String> headers)
      throws IOException {
    if (!(uri.toURL().openConnection() instanceof HttpURLConnection request)) {
      throw new IOException(say("it is not a web address", "Web のアドレスではありません"));
    }
    request.setRequestMethod(method);
    request.setInstanceFollowRedirects(false);
    request.setConnectTimeout((int) Math.min(patience.toMillis(), PATIENCE.toMillis()));
    request.setReadTimeout((int) patience.toMillis());
    request.setRequestProperty("User-Agent", "Ajimi");
    request.setRequestProperty("Accept", "*/*");
    request.setRequestProperty("Accept-Encoding", "identity");
    headers.forEach(request::setRequestProperty);
    if (isHome(uri)) {
      token.ifPresent(secret -> request.setRequestProperty("Authorization", "Bearer " + secret));
    }
    return request;
  }

  private boolean isHome(URI uri) {
    return site.getScheme().equals(uri.getScheme())
        && site.getAuthority().equalsIgnoreCase(uri.getAuthority());
  }

  /** Leaves the token out. */
  @Override
  public String toString() {
    return site.toString();
  }
}
