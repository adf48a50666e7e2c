package org.ajimi.cli;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.ajimi.core.Language;
import org.ajimi.core.Problem;
import org.eclipse.jdt.annotation.NonNullByDefault;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi.Text;
import picocli.CommandLine.Model.CommandSpec;

/** The help of one command, or the list of many, in the user's language. */
@NonNullByDefault({})
final class CommandHelp extends CommandLine.Help {
  private static final int WIDTH = 100;

  private CommandHelp(CommandSpec command, ColorScheme colours) {
    super(command, colours);
  }

  static boolean isAskedBy(String word) {
    return List.of("-h", "--help", "help").contains(word);
  }

  static String of(CommandLine line) {
    var usage = line.getCommandSpec().usageMessage();
    usage.width(WIDTH).sortOptions(false).sortSynopsis(false);
    usage.description(inLanguage(usage.description()));
    usage.synopsisHeading(say("Usage: ", "使い方: "));
    usage.footerHeading(say("%nExample:%n", "%n例:%n"));
    return line.setHelpFactory(CommandHelp::new).getUsageMessage(Ansi.OFF);
  }

  /** A line for each command, and an empty one around each group. */
  static String list(CommandIndex commandIndex, List<String> names) {
    var text = new StringBuilder(say("Usage: ", "使い方: "));
    text.append("ajimi COMMAND [-p DIR] [--json] [OPTION]...\n");
    int width = names.stream().mapToInt(String::length).max().orElse(0);
    Map<String, List<String>> groups = new TreeMap<>();
    for (String name : names) {
      String first = name.split(" ")[0];
      String group = commandIndex.group(first).size() > 1 ? first : "";
      groups.computeIfAbsent(group, key -> new ArrayList<>()).add(name);
    }
    for (List<String> group : groups.values()) {
      text.append('\n');
      for (String name : group) {

        text.append(String.format("  %-" + width + "s  %s\n", name, summary(commandIndex, name)));
      }
    }
    return text
        + say(
            "\n'ajimi COMMAND --help' shows a command's options and an example. To begin, try 'ajimi demo'.",
            "\n各コマンドのオプションと例は ajimi COMMAND --help で表示できます。初めての方は ajimi demo をどうぞ。");
  }

  /** For an added command that cannot be started, it says so. */
  private static String summary(CommandIndex commandIndex, String name) {
    try {
      return inLanguage(commandIndex.about(name).description()).split("%n")[0];
    } catch (Problem e) {
      return Problem.describe(e);
    }
  }

  /** A description is English, and then Japanese if there is a second element. */
  private static String inLanguage(String[] description) {
    return description.length == 0
        ? ""
        : Language.current().pick(description[0], description[description.length - 1]);
  }

  @Override
  public IOptionRenderer createDefaultOptionRenderer() {
    var both = super.createDefaultOptionRenderer();
    return (option, labels, colours) -> row(both.render(option, labels, colours), option);
  }

  @Override
  public IParameterRenderer createDefaultParameterRenderer() {
    var both = super.createDefaultParameterRenderer();
    return (parameter, labels, colours) -> row(both.render(parameter, labels, colours), parameter);
  }

  /** Picocli gives each element of a description a row, and names the argument in the first. */
  private Text[][] row(Text[][] rows, CommandLine.Model.ArgSpec argument) {
    Text[] first = rows[0];
    first[first.length - 1] = colorScheme().text(inLanguage(argument.description()));
    return new Text[][] {first};
  }
}
