import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.TreeSet;
import java.util.regex.Pattern;
import picocli.CommandLine;

/**
 * Checks that every command's help is in both languages and has an example, and that the examples
 * there and in the manual parse. It runs on the product's class path; the arguments are the pages.
 */
public final class CheckHelp {
  private static final Pattern WORD = Pattern.compile("'[^']*'|\"[^\"]*\"|\\S+");
  private static final Pattern EXAMPLE = Pattern.compile(" *(?:\\./)?ajimi ([a-z].*?)( +[#>|].*)?");
  private static final Pattern JAPANESE = Pattern.compile("[、。ぁ-ン]");

  private final Properties commands = new Properties();
  private final List<String> faults = new ArrayList<>();
  private int examples;

  public static void main(String[] pages) throws IOException, ReflectiveOperationException {
    var check = new CheckHelp();
    try (var in = ClassLoader.getSystemResourceAsStream("commands.properties")) {
      check.commands.load(in);
    }
    for (String name : new TreeSet<>(check.commands.stringPropertyNames())) {
      if (!name.startsWith("-")) {
        check.help(name);
      }
    }
    for (String page : pages) {
      for (String line : Files.readString(Path.of(page)).replace("\\\n", "").split("\n")) {
        check.example(line, page);
      }
    }
    check.faults.forEach(System.out::println);
    System.out.printf("Checked %d examples; %d faults.%n", check.examples, check.faults.size());
    System.exit(check.examples > 0 && check.faults.isEmpty() ? 0 : 1);
  }

  private CommandLine parser(String name) throws ReflectiveOperationException {
    Object command = Class.forName(commands.getProperty(name)).getConstructor().newInstance();
    return new CommandLine(command).setCaseInsensitiveEnumValuesAllowed(true);
  }

  private void help(String name) throws ReflectiveOperationException {
    var spec = parser(name).getCommandSpec();
    List<String[]> descriptions = new ArrayList<>();
    descriptions.add(spec.usageMessage().description());
    spec.args().stream().filter(a -> !a.hidden()).forEach(a -> descriptions.add(a.description()));
    for (String[] texts : descriptions) {
      if (texts.length != 2 || !JAPANESE.matcher(texts[1]).find()) {
        faults.add(name + ": not in English and Japanese: " + String.join(" ", texts));
      }
    }
    List<String> lines =
        String.join("\n", spec.usageMessage().footer()).formatted().lines().toList();
    if (lines.stream().noneMatch(line -> line.startsWith("  ajimi " + name))) {
      faults.add(name + ": no example");
    }
    for (String line : lines) {
      example(line, name);
    }
  }

  private void example(String line, String place) throws ReflectiveOperationException {
    var found = EXAMPLE.matcher(line);
    if (!found.matches() || found.group(1).startsWith("completion ")) {
      return;
    }
    examples++;
    List<String> words =
        WORD.matcher(found.group(1))
            .results()
            .map(w -> w.group().replaceAll("^['\"]|['\"]$", ""))
            .toList();
    int length =
        words.size() > 1 && commands.containsKey(words.get(0) + " " + words.get(1)) ? 2 : 1;
    String name = String.join(" ", words.subList(0, length));
    if (!commands.containsKey(name)) {
      faults.add(place + ": no such command: " + line.strip());
      return;
    }
    try {
      parser(name).parseArgs(words.subList(length, words.size()).toArray(String[]::new));
    } catch (CommandLine.ParameterException e) {
      faults.add(place + ": " + line.strip() + ": " + e.getMessage());
    }
  }
}
