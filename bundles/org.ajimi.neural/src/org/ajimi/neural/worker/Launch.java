package org.ajimi.neural.worker;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ajimi.core.Language;

/** The command line and the environment of a worker's process. */
final class Launch {
  /** Where the worker writes its messages. Its standard output and error go to the log. */
  static final String REPLIES = "/dev/fd/3";

  /**
   * What Java cannot do for a child: forbid core dumps, offer it first to a kernel that is out of
   * memory, leave Ctrl+C to the parent, and keep native output away from the messages.
   */
  private static final String SHELL =
      "ulimit -c 0; echo 1000 >/proc/self/oom_score_adj; trap '' INT; exec \"$@\" 3>&1 1>&2";

  /** Tensors lie outside the heap, so it starts small, and its collector takes no cores. */
  private static final String OPTIONS =
      "-XX:+UseSerialGC -Xms64m -XX:MaxRAMPercentage=50 -XX:-UsePerfData -XX:-CreateCoredumpOnCrash"
          + " -XX:+ErrorFileToStderr -XX:+ExitOnOutOfMemoryError -XX:-DumpReplayDataOnError"
          + " -Djava.awt.headless=true -Dfile.encoding=UTF-8 -Djna.nounpack=true";

  /**
   * For tensors on the CPU. One heap that keeps its pages spares each step the faulting in of new
   * ones. The caches of small blocks are off, since what they hold keeps freed tensors from
   * merging, and memory would grow with every new shape.
   */
  private static final String MALLOC =
      "glibc.malloc.arena_max=1:glibc.malloc.mmap_max=0:glibc.malloc.trim_threshold=4294967296"
          + ":glibc.malloc.hugetlb=1:glibc.malloc.tcache_count=0:glibc.malloc.mxfast=0";

  private Launch() {}

  static ProcessBuilder of(String job, Hardware hardware, Libtorch libtorch) {
    var command = new ArrayList<>(List.of("/bin/sh", "-c", SHELL, "ajimi-worker"));
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(OPTIONS.split(" ")));
    command.add("-Duser.language=" + Language.current().code());
    Optional<Path> bin = Places.product().map(product -> product.resolve("bin"));
    bin.ifPresent(folder -> command.add("-XX:SharedArchiveFile=" + folder.resolve("classes.jsa")));
    Arrays.stream(System.getenv().getOrDefault("AJIMI_JAVA_OPTS", "").split("\\s+"))
        .filter(option -> option.startsWith("-Xmx"))
        .forEach(command::add);
    String threads = String.valueOf(hardware.threads());
    command.addAll(List.of(WorkerMain.class.getName(), job, hardware.device().name(), threads));

    var builder = new ProcessBuilder(command);
    Map<String, String> variables = builder.environment();
    variables.put(
        "CLASSPATH",
        bin.map(folder -> folder.resolve("commands.jar").toString())
            .orElse(System.getProperty("java.class.path")));
    variables.put("OPT_OUT_TRACKING", "true");
    variables.put("DJL_OFFLINE", "true");
    variables.putIfAbsent("DJL_CACHE_DIR", Places.cache().resolve("djl").toString());
    variables.put("RUST_FLAVOR", "cpu");
    // OpenMP's threads spin far longer by default, which halves the speed when a core is in use.
    variables.putIfAbsent("GOMP_SPINCOUNT", "2000");
    // Newer libtorches prefer cuDNN's attention, which compiles a kernel for every new length.
    variables.putIfAbsent("TORCH_CUDNN_SDPA_DEPRIORITIZED", "1");
    variables.put(Libtorch.VARIABLE, libtorch.folder().toString());
    variables.put("PYTORCH_LIBRARY_EXCLUSION", String.join(",", libtorch.dependencies()));
    variables.merge(
        "LD_LIBRARY_PATH", libtorch.folder().toString(), (theirs, ours) -> ours + ":" + theirs);
    variables.put("PYTORCH_VERSION", Libtorch.VERSION);
    variables.put("PYTORCH_FLAVOR", libtorch.flavor());
    for (String pool : List.of("OMP", "MKL", "RAYON")) {
      variables.put(pool + "_NUM_THREADS", threads);
    }
    if (hardware.device() == Device.CPU) {
      variables.putIfAbsent("GLIBC_TUNABLES", MALLOC);
    }
    return builder;
  }
}
