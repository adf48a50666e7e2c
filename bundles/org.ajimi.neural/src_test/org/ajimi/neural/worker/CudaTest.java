package org.ajimi.neural.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.GZIPOutputStream;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class CudaTest {
  private static final String LIB = "/cu128/linux-x86_64/native/lib/";

  private final Map<String, byte[]> served = new ConcurrentHashMap<>();
  private final List<String> asked = new CopyOnWriteArrayList<>();

  @TempDir Path cache;
  private HttpServer server;
  private CudaLibraries libraries;

  @BeforeEach
  void serve() throws IOException {
    for (String name : List.of("libc10.so", "libstdc++.so.6", "libtorch_cuda.so")) {
      var bytes = new ByteArrayOutputStream();
      try (var out = new GZIPOutputStream(bytes)) {
        out.write(name.getBytes(StandardCharsets.UTF_8));
      }
      served.put(LIB + name + ".gz", bytes.toByteArray());
    }
    list(
        """
        cpu/linux-x86_64/native/lib/libc10.so.gz
        cu128/linux-x86_64/native/lib/libc10.so.gz
        cu128/linux-x86_64/native/lib/libstdc%2B%2B.so.6.gz
        cu128/linux-x86_64/native/lib/lib%2F..%2F..%2Fescaped.gz
        cu128/linux-x86_64/native/lib/libtorch_cuda.so.gz
        cu128/win-x86_64/native/lib/torch_cuda.dll.gz
        """);
    server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          asked.add(exchange.getRequestURI().getPath());
          byte[] body = served.get(exchange.getRequestURI().getPath());
          exchange.sendResponseHeaders(200, body.length);
          exchange.getResponseBody().write(body);
          exchange.close();
        });
    server.start();
    var site = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
    libraries = new CudaLibraries(site, cache.resolve("cuda"), Map.of());
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  @Test
  void isReadyOnlyOnceEveryLibraryIsWholeAndFetchesNoneTwice() throws IOException {
    String last = LIB + "libtorch_cuda.so.gz";
    byte[] whole = served.get(last);
    served.put(last, Arrays.copyOf(whole, whole.length - 3));
    Problem damaged = assertThrows(Problem.class, () -> libraries.fetch(Progress.NONE));
    assertTrue(damaged.getMessage().contains("libtorch_cuda.so.gz arrived damaged"));
    assertEquals(Cuda.NOT_FETCHED, state(true, Optional.empty()));

    served.put(last, whole);
    asked.clear();
    libraries.fetch(Progress.NONE);
    libraries.fetch(Progress.NONE);
    assertEquals(List.of(last), asked);
    assertEquals(List.of(cache.resolve("cuda")), Folders.list(cache));
    assertEquals(
        "libstdc++.so.6", Files.readString(cache.resolve("cuda").resolve("libstdc++.so.6")));
    assertEquals(Cuda.READY, state(true, Optional.empty()));
    assertEquals(Cuda.NO_DRIVER, state(false, Optional.empty()));
    assertEquals(Cuda.OWN_LIBTORCH_LACKS_IT, state(true, Optional.of(new Libtorch(cache))));
  }

  @Test
  void aPageThatIsNoIndexIsRefusedAndNotKept() {
    byte[] index = served.get("/files.txt");
    list("<html>Please log in to this network</html>");
    assertThrows(Problem.class, () -> libraries.fetch(Progress.NONE));
    assertFalse(Files.exists(cache.resolve("cuda")));
    served.put("/files.txt", index);
    libraries.fetch(Progress.NONE);
    assertEquals(Cuda.READY, state(true, Optional.empty()));
  }

  @Test
  void cudaNeverQuietlyBecomesTheCpu() {
    for (Cuda state : EnumSet.complementOf(EnumSet.of(Cuda.READY))) {
      assertEquals(Device.CPU, state.choose(Device.AUTO));
      Problem refusal = assertThrows(Problem.class, () -> state.choose(Device.CUDA));
      assertTrue(refusal.getMessage().endsWith(state.explain()));
    }
    assertEquals(Device.CUDA, Cuda.READY.choose(Device.AUTO));
    assertEquals(Device.CPU, Cuda.READY.choose(Device.CPU));
  }

  @Test
  void aBuildForCudaIsLoadedWithoutTheDriverForTheCpu() throws IOException {
    Files.createFile(cache.resolve(System.mapLibraryName("torch_cuda")));
    assertEquals("cpu", flavor(Device.CPU));
    assertEquals("cu128", flavor(Device.CUDA));
  }

  @Test
  void optionsGiveResolvedHardware() {
    int cores = Runtime.getRuntime().availableProcessors();
    assertEquals(new Hardware(Device.CPU, cores), choose("--device=CPU"));
    assertEquals(new Hardware(Device.CPU, 3), choose("--device=CPU", "--threads=3"));
    assertThrows(Problem.class, () -> choose("--threads=-1"));
  }

  private static Hardware choose(String... arguments) {
    return CommandLine.populateCommand(new HardwareOptions(), arguments)
        .choose(message -> {}, () -> Progress.NONE);
  }

  private String flavor(Device device) {
    return WorkerLaunch.of("Job", new Hardware(device, 1), new Libtorch(cache))
        .environment()
        .getOrDefault("PYTORCH_FLAVOR", "");
  }

  private Cuda state(boolean driver, Optional<Libtorch> own) {
    return Cuda.state(driver, own, new Libtorch(cache.resolve("cuda")));
  }

  private void list(String index) {
    served.put("/files.txt", index.getBytes(StandardCharsets.UTF_8));
  }
}
