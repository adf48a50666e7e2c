package org.ajimi.neural.worker;

import static org.ajimi.core.Language.say;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ajimi.core.Problem;

/** Whether this machine can compute on an NVIDIA GPU. */
public enum Cuda {
  NO_DRIVER,
  /** {@link #fetch} would make it ready. */
  NOT_FETCHED,
  /** The user's own libtorch was built without CUDA. */
  OWN_LIBTORCH_LACKS_IT,
  READY;

  /** The driver's control device, and its library under Windows' subsystem for Linux. */
  private static final List<String> DRIVER =
      List.of("/dev/nvidiactl", "/usr/lib/wsl/lib/libcuda.so.1");

  /** Looks only at files, so it is quick. */
  public static Cuda state() {
    return state(
        DRIVER.stream().map(Path::of).anyMatch(Files::exists), Libtorch.own(), Libtorch.fetched());
  }

  static Cuda state(boolean driver, Optional<Libtorch> own, Libtorch fetched) {
    if (!driver) {
      return NO_DRIVER;
    }
    if (own.orElse(fetched).hasCuda()) {
      return READY;
    }
    return own.isPresent() ? OWN_LIBTORCH_LACKS_IT : NOT_FETCHED;
  }

  /** A sentence for the user. */
  public String explain() {
    return switch (this) {
      case NO_DRIVER -> say("This machine has no NVIDIA driver.", "このマシンには NVIDIA のドライバーがありません。");
      case NOT_FETCHED ->
          say(
              "This machine has an NVIDIA driver, but the CUDA libraries have not been fetched.",
              "NVIDIA のドライバーはありますが、CUDA ライブラリをまだ取得していません。");
      case OWN_LIBTORCH_LACKS_IT ->
          say(
              "The libtorch that %s names was built without CUDA.",
              "%s が指す libtorch は CUDA に対応していません。", Libtorch.VARIABLE);
      case READY -> say("The NVIDIA GPU is ready.", "NVIDIA の GPU を使えます。");
    };
  }

  Device choose(Device wanted) {
    if (wanted == Device.CUDA && this != READY) {
      throw Problem.of("CUDA cannot be used. %s", "CUDA を使えません。%s", explain());
    }
    return wanted != Device.CPU && this == READY ? Device.CUDA : Device.CPU;
  }
}
