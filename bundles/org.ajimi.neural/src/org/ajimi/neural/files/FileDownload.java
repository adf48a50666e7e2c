package org.ajimi.neural.files;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static org.ajimi.core.Language.say;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.LockFile;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;

/**
 * Fetches one file. It appears under its name only when whole. Until then its bytes lie beside it
 * in {@code NAME.part}, from which a later call goes on if the server's ETag is still the same.
 */
public final class FileDownload {
  /** Says whether fetched bytes are the right ones. */
  interface Check {
    boolean passes(Path part) throws IOException;
  }

  private static final int TRIES_WITHOUT_PROGRESS = 3;
  private static final int RANGE_NOT_SATISFIABLE = 416;

  private final SiteClient http;
  private final URI uri;
  private final Path file;
  private final Path part;
  private final Path tag;
  private final Optional<Check> check;
  private final String label;
  private final Progress progress;

  /** With a check, a download goes on without an ETag, which mirrors often do not send. */
  FileDownload(
      SiteClient http, URI uri, Path file, Optional<Check> check, String label, Progress progress) {
    this.check = check;
    this.http = http;
    this.uri = uri;
    this.file = file.toAbsolutePath().normalize();
    this.part = beside(".part");
    this.tag = beside(".etag");
    this.label = label;
    this.progress = progress;
  }

  /** Does nothing if the file exists. Progress is in bytes, in a stage called {@code label}. */
  public static void to(
      URI uri, Path file, Map<String, String> environment, String label, Progress progress) {
    try {
      var http =
          new SiteClient(
              uri,
              Optional.empty(),
              new HttpConnector(new EnvironmentVariables(environment), HttpConnector.TIMEOUT));
      new FileDownload(http, uri, file, Optional.empty(), label, progress).run();
    } catch (FileSystemException e) {
      throw Problem.with(file, e);
    } catch (IOException e) {
      throw failed(uri, e);
    }
  }

  static Problem failed(URI uri, IOException cause) {
    return new Problem(
        say(
            "Could not download %s: %s. Check the network, and https_proxy if it has a proxy. Then try again; what has arrived is kept.",
            "%s をダウンロードできません: %s。ネットワーク（プロキシがある場合は https_proxy も）を確認してやり直してください。受信済みの分は残っています。",
            uri,
            HttpConnector.reason(cause)),
        cause);
  }

  void run() throws IOException {
    if (Files.exists(file)) {
      return;
    }
    Folders.create(Objects.requireNonNull(file.getParent()));
    Path lockFile = beside(".lock");
    try (var lock = LockFile.open(lockFile)) {
      if (!lock.tryLock()) {
        progress.begin(say("%s (waiting for another process)", "%s（別のプロセスを待っています）", label), 0);
        lock.lock(progress);
      }
      if (!Files.exists(file)) {
        fetch();
        finish();
      }
    }
    // Safe only now: whoever locks a new file of this name finds the download done.
    lockFile.toFile().delete();
  }

  private void fetch() throws IOException {
    long furthest = received();
    int stalled = 0;
    while (true) {
      try {
        fetchRest();
        return;
      } catch (IOException e) {
        if (e instanceof SiteClient.Refusal refusal && refusal.status == RANGE_NOT_SATISFIABLE) {
          discard();
        }
        stalled = received() > furthest ? 0 : stalled + 1;
        furthest = Math.max(furthest, received());
        if (stalled == TRIES_WITHOUT_PROGRESS) {
          throw e;
        }
        progress.advance(0);
        LockSupport.parkNanos(100_000_000);
      }
    }
  }

  private void fetchRest() throws IOException {
    Optional<String> known =
        check.isEmpty() && Files.exists(tag)
            ? Optional.of(Files.readString(tag))
            : Optional.empty();
    // The last byte is asked for again, so that the range is valid when all has arrived.
    long from = known.isEmpty() && check.isEmpty() ? 0 : Math.max(0, received() - 1);
    Map<String, String> headers = new HashMap<>();
    if (from > 0) {
      headers.put("Range", "bytes=" + from + "-");
      known.ifPresent(value -> headers.put("If-Range", value));
    }
    HttpURLConnection response = http.get(uri, headers, progress);
    try {
      Optional<String> current = SiteClient.header(response, "ETag");
      if (response.getResponseCode() != HttpURLConnection.HTTP_PARTIAL) {
        from = 0;
        discard();
        // A weak tag, which begins W/, does not promise the same bytes.
        if (current.orElse("").startsWith("\"")) {
          Files.writeString(tag, current.get());
        }
      } else if (known.isPresent() && current.isPresent() && !known.equals(current)
          || !SiteClient.header(response, "Content-Range")
              .orElse("")
              .startsWith("bytes " + from + "-")) {
        discard();
        throw new IOException(say("the file changed on the server", "サーバー上のファイルが変わりました"));
      }
      receive(response, from);
    } finally {
      response.disconnect();
    }
  }

  private void receive(HttpURLConnection response, long from) throws IOException {
    long length = response.getContentLengthLong();
    progress.begin(label, length < 0 ? 0 : from + length);
    progress.advance(from);
    try (FileChannel channel = FileChannel.open(part, CREATE, APPEND);
        InputStream in = response.getInputStream()) {
      OutputStream out = Channels.newOutputStream(channel.truncate(from));
      byte[] buffer = new byte[1 << 16];
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        out.write(buffer, 0, count);
        progress.advance(count);
      }
      if (length >= 0 && channel.size() != from + length) {
        throw new IOException(say("the connection closed early", "接続が途中で切れました"));
      }
      channel.force(true);
    }
  }

  private void finish() throws IOException {
    if (check.isPresent() && !check.get().passes(part)) {
      discard();
      throw Problem.of(
          "%s arrived damaged: it does not match its digest, and was discarded. Try again.",
          "%s はダイジェストと一致しないため破棄しました。やり直してください。", uri);
    }
    AtomicFile.move(part, file);
    discard();
  }

  private long received() {
    return part.toFile().length();
  }

  private void discard() throws IOException {
    Files.deleteIfExists(part);
    Files.deleteIfExists(tag);
  }

  /** The bytes of a file of this size that are still to come. */
  static long missing(Path file, long size) {
    return Files.exists(file) ? 0 : Math.max(0, size - new File(file + ".part").length());
  }

  private Path beside(String ending) {
    return file.resolveSibling(file.getFileName() + ending);
  }
}
