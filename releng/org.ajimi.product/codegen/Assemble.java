import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;

/**
 * Finishes a product: adds the launcher, libtorch, and a jar that runs its command services and
 * workers on a plain class path. The arguments are the product's folder and libtorch's.
 */
public final class Assemble {
  private static final String FRAMEWORK = "org\\.eclipse\\.(core|equinox|osgi).*";
  private static final String SIGNATURE = "META-INF/[^/]*\\.(MF|SF|RSA)";

  private final Path bin;
  private final Map<String, Path> bundles = new HashMap<>();
  private final Properties commands = new Properties();
  private final Set<String> needFramework = new TreeSet<>();
  private final Set<String> linked = new LinkedHashSet<>();
  private final List<String> classPath = new ArrayList<>();

  private Assemble(Path home) throws IOException {
    bin = Files.createDirectories(home.resolve("bin"));
    for (Path jar : list(home.resolve("plugins"))) {
      bundles.put(header(jar, "Bundle-SymbolicName").get(0), jar);
    }
  }

  public static void main(String[] args) throws Exception {
    Path home = Path.of(args[0]);
    var assembly = new Assemble(home);
    for (String name : new TreeSet<>(assembly.bundles.keySet())) {
      if (name.startsWith("org.ajimi.") && assembly.findCommands(assembly.bundles.get(name))) {
        assembly.link(name);
      }
    }
    assembly.writeJar();
    Files.write(assembly.bin.resolve("framework-commands"), assembly.needFramework);
    assembly.copy(
        home.resolve("configuration/org.eclipse.equinox.simpleconfigurator/bundles.info"));
    for (Path file : list(Path.of("bin"))) {
      assembly.copy(file);
    }
    Path libtorch = Files.createDirectories(home.resolve("libtorch"));
    for (Path file : list(Path.of(args[1]))) {
      share(file, libtorch.resolve(file.getFileName()));
    }
  }

  /** A hard link spares each build the copying of 450 MB, where the file system has them. */
  private static void share(Path file, Path link) throws IOException {
    Files.deleteIfExists(link);
    try {
      Files.createLink(link, file);
    } catch (FileSystemException e) {
      Files.copy(file, link);
    }
  }

  private void copy(Path file) throws IOException {
    Files.copy(
        file,
        bin.resolve(file.getFileName()),
        StandardCopyOption.REPLACE_EXISTING,
        StandardCopyOption.COPY_ATTRIBUTES);
  }

  /** Reads the bundle's component descriptions, and tells whether any is a command. */
  private boolean findCommands(Path bundle) throws Exception {
    int before = commands.size();
    var path = XPathFactory.newInstance().newXPath();
    try (var jar = new JarFile(bundle.toFile())) {
      for (JarEntry entry : jar.stream().toList()) {
        if (entry.getName().matches("OSGI-INF/[^/]*\\.xml")) {
          var xml =
              DocumentBuilderFactory.newInstance()
                  .newDocumentBuilder()
                  .parse(jar.getInputStream(entry));
          String name = path.evaluate("//property[@name='ajimi.command']/@value", xml);
          if (!name.isEmpty()) {
            commands.put(name, path.evaluate("//implementation/@class", xml));
            if (xml.getElementsByTagName("reference").getLength() > 0) {
              needFramework.add(name.split(" ")[0]);
            }
          }
        }
      }
    }
    return commands.size() > before;
  }

  /** Puts a bundle on the class path, with the jars that it embeds and the bundles it requires. */
  private void link(String name) throws IOException {
    if (name.matches(FRAMEWORK) || !linked.add(name)) {
      return;
    }
    Path bundle = bundles.get(name);
    try (var jar = new JarFile(bundle.toFile(), false)) {
      boolean signed = jar.stream().anyMatch(entry -> entry.getName().endsWith(".SF"));
      classPath.add(signed ? unsigned(jar, name) : "../plugins/" + bundle.getFileName());
      for (String embedded : header(bundle, "Bundle-ClassPath")) {
        if (embedded.endsWith(".jar")) {
          Path copy = library(Path.of(embedded).getFileName().toString());
          Files.copy(
              jar.getInputStream(jar.getEntry(embedded)),
              copy,
              StandardCopyOption.REPLACE_EXISTING);
          classPath.add("lib/" + copy.getFileName());
        }
      }
    }
    for (String required : header(bundle, "Require-Bundle")) {
      link(required);
    }
  }

  /** Java checks a signed jar at every start, and keeps none of its classes ready. */
  private String unsigned(JarFile jar, String name) throws IOException {
    try (var out = new JarOutputStream(Files.newOutputStream(library(name + ".jar")))) {
      for (JarEntry entry : jar.stream().toList()) {
        if (!entry.getName().matches(SIGNATURE)) {
          out.putNextEntry(new JarEntry(entry.getName()));
          jar.getInputStream(entry).transferTo(out);
        }
      }
    }
    return "lib/" + name + ".jar";
  }

  private Path library(String name) throws IOException {
    return Files.createDirectories(bin.resolve("lib")).resolve(name);
  }

  private void writeJar() throws IOException {
    String version = header(bundles.get("org.ajimi.cli"), "Bundle-Version").get(0);
    commands.put("--version", version.substring(0, version.lastIndexOf('.')));
    var manifest = new Manifest();
    Attributes headers = manifest.getMainAttributes();
    headers.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    headers.put(Attributes.Name.MAIN_CLASS, "org.ajimi.cli.PlainApplication");
    headers.put(Attributes.Name.CLASS_PATH, String.join(" ", classPath));
    try (var out =
        new JarOutputStream(Files.newOutputStream(bin.resolve("commands.jar")), manifest)) {
      out.putNextEntry(new JarEntry("commands.properties"));
      commands.store(out, null);
    }
  }

  /** A manifest header's entries, without their parameters. */
  private static List<String> header(Path bundle, String name) throws IOException {
    try (var jar = new JarFile(bundle.toFile(), false)) {
      String value = jar.getManifest().getMainAttributes().getValue(name);
      return value == null
          ? List.of()
          : List.of(value.replaceAll("\"[^\"]*\"", "").replaceAll(";[^,]*| ", "").split(","));
    }
  }

  private static List<Path> list(Path folder) throws IOException {
    try (var files = Files.list(folder)) {
      return files.toList();
    }
  }
}
