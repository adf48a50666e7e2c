package org.ajimi.neural.worker;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.ajimi.core.Language;
import org.ajimi.core.OperatingSystem;

/** The command line and the environment of a worker's process. */
final class WorkerLaunch {
  private static final boolean HAS_SHELL = OperatingSystem.CURRENT != OperatingSystem.WINDOWS;

  /**
   * What Java cannot do for a child: forbid core dumps, offer it first to a kernel that is out of
   * memory, leave Ctrl+C to the parent, and keep native output away from the messages. On Windows,
   * Java gives the child a hidden console of its own, which Ctrl+C does not reach.
   */
  private static final String SHELL =
      "ulimit -c 0; [ ! -d /proc ] || echo 1000 >/proc/self/oom_score_adj;"
          + " trap '' INT; exec \"$@\" 3>&1 1>&2";

  /** Tensors lie outside the heap, so it starts small, and its collector takes no cores. */
  private static final String OPTIONS =
      "-XX:+UseSerialGC -Xms64m -XX:MaxRAMPercentage=50 -XX:-UsePerfData -XX:-CreateCoredumpOnCrash"
          + " -XX:+ErrorFileToStderr -XX:+ExitOnOutOfMemoryError -XX:-DumpReplayDataOnError"
          + " -Xlog:disable -XX:+DisplayVMOutputToStderr --enable-native-access=ALL-UNNAMED"
          + " -Djava.awt.headless=true -Dfile.encoding=UTF-8 -Djna.nounpack=true";

  /**
   * For tensors on the CPU. One heap that keeps its pages spares each step the faulting in of new
   * ones. The caches of small blocks are off, since what they hold keeps freed tensors from
   * merging, and memory would grow with every new shape.
   */
  private static final String MALLOC =
      "glibc.malloc.arena_max=1:glibc.malloc.mmap_max=0:glibc.malloc.trim_threshold=4294967296"
          + ":glibc.malloc.hugetlb=1:glibc.malloc.tcache_count=0:glibc.malloc.mxfast=0";

  private WorkerLaunch() {}

  /** Where the worker writes its messages. Whatever else it prints goes to the log. */
  static OutputStream replies() throws IOException {
    System.setOut(System.err);
    return HAS_SHELL ? new FileOutputStream("/dev/fd/3") : new FileOutputStream(FileDescriptor.out);
  }

  static ProcessBuilder of(String job, Hardware hardware, Libtorch libtorch) {
    var command = new ArrayList<String>();
    if (HAS_SHELL) {
      command.addAll(List.of("/bin/sh", "-c", SHELL, "ajimi-worker"));
    }
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(OPTIONS.split(" ")));
    command.add("-Duser.language=" + Language.current().code());
    OperatingSystem.folderNamedBy("AJIMI_STARTS")
        .map(folder -> folder.resolve("classes.jsa"))
        .filter(Files::exists)
        .ifPresent(archive -> command.add("-XX:SharedArchiveFile=" + archive));
    Arrays.stream(System.getenv().getOrDefault("AJIMI_JAVA_OPTS", "").split("\\s+"))
        .filter(option -> option.startsWith("-Xmx"))
        .forEach(command::add);
    String threads = String.valueOf(hardware.threads());
    command.addAll(List.of(WorkerMain.class.getName(), job, hardware.device().name(), threads));

    var builder = new ProcessBuilder(command);
    Map<String, String> variables = builder.environment();
    variables.put("CLASSPATH", System.getProperty("java.class.path"));
    variables.put("OPT_OUT_TRACKING", "true");
    variables.put("DJL_OFFLINE", "true");
    variables.putIfAbsent("DJL_CACHE_DIR", OperatingSystem.cache().resolve("djl").toString());
    variables.put("RUST_FLAVOR", "cpu");
    // OpenMP's threads spin far longer by default, which halves the speed when a core is in use.
    variables.putIfAbsent("GOMP_SPINCOUNT", "2000");
    // Newer libtorches prefer cuDNN's attention, which compiles a kernel for every new length.
    variables.putIfAbsent("TORCH_CUDNN_SDPA_DEPRIORITIZED", "1");
    variables.put(Libtorch.VARIABLE, libtorch.folder().toString());
    // On macOS, the shell drops the linker's variables, so DJL loads each library itself.
    if (OperatingSystem.CURRENT != OperatingSystem.MAC) {
      variables.put("PYTORCH_LIBRARY_EXCLUSION", String.join(",", libtorch.dependencies()));
      variables.merge(
          linkerPath(variables),
          libtorch.folder().toString(),
          (theirs, ours) -> ours + File.pathSeparator + theirs);
    }
    variables.put("PYTORCH_VERSION", Libtorch.VERSION);
    variables.put("PYTORCH_FLAVOR", libtorch.flavor(hardware.device()));
    for (String pool : List.of("OMP", "MKL", "RAYON")) {
      variables.put(pool + "_NUM_THREADS", threads);
    }
    if (hardware.device() == Device.CPU) {
      variables.putIfAbsent("GLIBC_TUNABLES", MALLOC);
    }
    return builder;
  }

  /** Windows ignores the case of a variable's name, and Java's map does not. */
  private static String linkerPath(Map<String, String> variables) {
    return OperatingSystem.CURRENT == OperatingSystem.WINDOWS
        ? variables.keySet().stream().filter("PATH"::equalsIgnoreCase).findFirst().orElse("PATH")
        : "LD_LIBRARY_PATH";
  }
}
