package org.ajimi.launcher;

import static org.ajimi.core.Language.say;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;

/** The bundles that a user has added, in the folder {@code dropins} of their settings. */
public final class DropIns {
  private DropIns() {}

  /** The jar's line for Equinox's list of bundles. One that is no bundle is named and left out. */
  static Optional<String> line(Path jar) {
    try (var file = new JarFile(jar.toFile(), false)) {
      Manifest manifest = file.getManifest();
      var headers = (manifest == null ? new Manifest() : manifest).getMainAttributes();
      String name = headers.getValue("Bundle-SymbolicName");
      String version = headers.getValue("Bundle-Version");
      if (name != null
          && version != null
          && version.strip().matches("\\d+(\\.\\d+){0,2}|(\\d+\\.){3}[\\w-]+")) {
        String address = jar.toUri().toString().replace(",", "%2C");
        return Optional.of(
            String.join(",", name.split(";")[0].strip(), version.strip(), address, "4", "true"));
      }
      leaveOut(
          jar,
          say(
              "its manifest needs a Bundle-SymbolicName and a Bundle-Version such as 1.0.0.",
              "マニフェストに Bundle-SymbolicName と、1.0.0 のような Bundle-Version が必要です。"));
    } catch (IOException e) {
      leaveOut(jar, say("it cannot be read as a jar.", "jar として読み込めません。"));
    }
    return Optional.empty();
  }

  private static void leaveOut(Object bundle, String reason) {
    Start.tell(
        say("The added bundle %s is left out: %s", "追加されたバンドル %s は使用しません: %s", bundle, reason));
  }

  /** Says why an added bundle does not resolve, which Equinox only writes to its log. */
  @Component
  public static final class Check {
    @Activate
    public Check(BundleContext context) {
      for (Bundle bundle : context.getBundles()) {
        if (bundle.getState() == Bundle.INSTALLED && bundle.getLocation().contains("/dropins/")) {
          try {
            bundle.start();
          } catch (BundleException e) {
            leaveOut(bundle.getSymbolicName(), String.valueOf(e.getMessage()).strip());
          }
        }
      }
    }
  }
}
