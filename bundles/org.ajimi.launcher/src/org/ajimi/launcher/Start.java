package org.ajimi.launcher;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ajimi.cli.PlainApplication;
import org.ajimi.core.OperatingSystem;
import org.ajimi.core.Problem;

/**
 * What every platform's launcher runs. Equinox starts for the window, for commands that use
 * services, and where bundles have been added; other commands run on the plain class path.
 */
public final class Start {
  private Start() {}

  public static void main(String[] given) throws IOException, ReflectiveOperationException {
    List<String> arguments = arguments(given);
    var product = new InstalledProduct(folder("AJIMI_HOME"));
    Path starts = folder("AJIMI_STARTS");
    try {
      if (product.lists(InstalledProduct.ABSENT, arguments)) {
        throw Problem.of(
            "This command needs Ajimi Researcher, the download with neural models. This is Ajimi Annotator. Both open the same projects.",
            "このコマンドには、ニューラルモデルを含む Ajimi Researcher が必要です。これは Ajimi Annotator です。プロジェクトはどちらでも開けます。");
      }
      new ClassArchive(product, starts).refresh();
      List<Path> added = OperatingSystem.dropIns();
      if (added.isEmpty() && !product.needsFramework(arguments)) {
        PlainApplication.main(arguments.toArray(new String[0]));
      } else {
        Equinox.run(product, starts, added, arguments);
      }
    } catch (Problem e) {
      tell(Problem.describe(e));
      System.exit(1);
    }
  }

  /**
   * Java on Windows loses each character of its command line that the system's code page lacks, so
   * the launcher there passes the arguments in variables, each after a colon.
   */
  private static List<String> arguments(String[] given) {
    List<String> arguments = new ArrayList<>(List.of(given));
    for (int i = 1; i <= Integer.getInteger("ajimi.arguments", 0); i++) {
      arguments.add(System.getenv("AJIMI_ARGUMENT_" + i).substring(1));
    }
    return arguments;
  }

  private static Path folder(String variable) {
    return OperatingSystem.folderNamedBy(variable)
        .orElseThrow(() -> new IllegalStateException("bin/ajimi should have set " + variable));
  }

  static void tell(String message) {
    new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8)
        .println(message);
  }
}
