package org.ajimi.neural.worker;

import static org.ajimi.core.Language.say;

import java.io.Console;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.ajimi.core.Progress;
import picocli.CommandLine.Option;

/** The options of every command that starts a worker, to be used as a picocli mixin. */
public final class HardwareOptions {
  @Option(
      names = "--device",
      order = 900,
      paramLabel = "auto|cpu|cuda",
      description = {
        "What computes. The default, auto, takes an NVIDIA GPU if there is one.",
        "計算に使う装置。既定の auto は、NVIDIA の GPU があれば使います。"
      })
  Device device = Device.AUTO;

  @Option(
      names = "--threads",
      order = 901,
      paramLabel = "N",
      description = {
        "Threads on the CPU. The default is one for each core.",
        "CPU のスレッド数。既定はコア数です。"
      })
  int threads;

  @Option(
      names = "--fetch-cuda",
      order = 902,
      description = {
        "Download the CUDA libraries, a few gigabytes, if a GPU needs them.",
        "GPU に必要なら、CUDA のライブラリ（数ギガバイト）をダウンロードします。"
      })
  boolean fetchCuda;

  /**
   * The resolved hardware, after fetching the CUDA libraries if they are needed and the user
   * agrees. Call it as {@code choose(terminal::message, terminal::progress)}.
   */
  public Hardware choose(Consumer<String> messages, Supplier<Progress> progress) {
    var wanted = new Hardware(device, threads);
    if (device != Device.CPU
        && Cuda.state() == Cuda.NOT_FETCHED
        && (fetchCuda || agreesAtTerminal())) {
      Cuda.fetch(progress.get());
    }
    Hardware chosen = wanted.resolved();
    if (device == Device.AUTO) {
      messages.accept(
          chosen.device() == Device.CUDA
              ? say("Using the NVIDIA GPU.", "NVIDIA の GPU を使います。")
              : say("Using the CPU. %s", "CPU を使います。%s", Cuda.state().explain()));
    }
    return chosen;
  }

  private static boolean agreesAtTerminal() {
    Console console = System.console();
    if (console == null || !Boolean.getBoolean("ajimi.terminal")) {
      return false;
    }
    String answer = console.readLine("%s [y/N] ", Cuda.question());
    return answer != null && answer.strip().matches("(?i)y|yes|ｙ|はい");
  }
}
