package org.ajimi.neural.worker;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ajimi.core.Folders;
import org.ajimi.core.OperatingSystem;
import org.ajimi.core.Problem;

/** A folder that holds PyTorch's native libraries. */
record Libtorch(Path folder) {
  /** DJL's own variable, with which users name a libtorch of theirs. */
  static final String VARIABLE = "PYTORCH_LIBRARY_PATH";

  /** The one that DJL's prebuilt JNI library fits; pom.xml names it too. */
  static final String VERSION = "2.7.1";

  static final String CUDA_FLAVOR = "cu128";

  static Optional<Libtorch> own() {
    return OperatingSystem.folderNamedBy(VARIABLE).map(Libtorch::new);
  }

  static Libtorch fetched() {
    return new Libtorch(OperatingSystem.cache().resolve("libtorch-" + VERSION + "-" + CUDA_FLAVOR));
  }

  /**
   * The user's own if there is one, else the fetched one for CUDA and the product's for the CPU.
   */
  static Libtorch of(Device device) {
    Path home = OperatingSystem.folderNamedBy("AJIMI_HOME").orElse(Path.of(""));
    Libtorch shipped = new Libtorch(home.resolve("libtorch"));
    Libtorch found = own().orElseGet(() -> device == Device.CUDA ? fetched() : shipped);
    if (!found.has("torch")) {
      throw Problem.of(
          "%s holds no libtorch. %s must name a folder with %s, or be unset.",
          "%s に libtorch がありません。%s には %s のあるフォルダーを指定するか、設定を外してください。",
          found.folder,
          VARIABLE,
          System.mapLibraryName("torch"));
    }
    return found;
  }

  boolean hasCuda() {
    return has("torch_cuda");
  }

  /**
   * DJL's name for a build, by which it picks its JNI library and what to load. For CUDA, that
   * includes a library that needs NVIDIA's driver, so a run on the CPU never names it.
   */
  String flavor(Device device) {
    return device == Device.CUDA && hasCuda() ? CUDA_FLAVOR : "cpu";
  }

  /**
   * What the system's linker loads when libtorch needs it. Left to itself, DJL loads every file
   * first, which is slow and fails on those that need Python or InfiniBand.
   */
  List<String> dependencies() {
    return Folders.list(folder).stream().map(file -> file.getFileName().toString()).toList();
  }

  private boolean has(String library) {
    return Files.isRegularFile(folder.resolve(System.mapLibraryName(library)));
  }
}
