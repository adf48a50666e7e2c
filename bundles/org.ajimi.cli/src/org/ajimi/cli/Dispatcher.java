package org.ajimi.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Finds the command that the arguments name and runs it. No other command is even loaded. */
final class Dispatcher {
  private static final int USAGE = 2;
  private static final List<String> HELP = List.of("-h", "--help", "help");

  private final TreeMap<String, Supplier<CliCommand>> commands;
  private final String version;
  private final Services services;
  private final PrintWriter out = writer(FileDescriptor.out);
  private final PrintWriter err = writer(FileDescriptor.err);

  Dispatcher(Map<String, Supplier<CliCommand>> commands, String version, Services services) {
    this.services = services;
    this.commands = new TreeMap<>(commands);
    this.version = version;
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), false, StandardCharsets.UTF_8);
  }

  /** Returns the exit code. */
  int run(List<String> arguments) {
    try {
      return dispatch(arguments);
    } finally {
      out.flush();
      err.flush();
    }
  }

  private int dispatch(List<String> arguments) {
    if (arguments.equals(List.of("--version"))) {
      out.println("Ajimi " + version);
      return 0;
    }
    List<String> words = arguments.isEmpty() ? List.of("open") : commandFirst(arguments);
    for (int length = Math.min(2, words.size()); length > 0; length--) {
      String name = String.join(" ", words.subList(0, length));
      if (commands.containsKey(name)) {
        return execute(name, words.subList(length, words.size()));
      }
    }
    return explain(words);
  }

  /** Options that every command takes may also stand before its name. */
  private static List<String> commandFirst(List<String> arguments) {
    int start = 0;
    while (start < arguments.size() - 1) {
      String word = arguments.get(start);
      if (word.equals("-p") || word.equals("--project")) {
        start += 2;
      } else if (word.equals("--json") || word.startsWith("--project=") || HELP.contains(word)) {
        start++;
      } else {
        break;
      }
    }
    List<String> rest = arguments.subList(start, arguments.size());
    int name = (int) rest.stream().limit(2).takeWhile(word -> !word.startsWith("-")).count();
    List<String> words = new ArrayList<>(rest);
    words.addAll(
        name, arguments.subList(0, start).stream().map(w -> HELP.contains(w) ? "-h" : w).toList());
    return words;
  }

  private int execute(String name, List<String> arguments) {
    CliCommand command = commands.get(name).get();
    var line = parser(name, command);
    try {
      line.parseArgs(arguments.toArray(new String[0]));
    } catch (ParameterException e) {
      err.println(e.getCause() instanceof Problem cause ? cause.getMessage() : e.getMessage());
      CommandLine.UnmatchedArgumentException.printSuggestions(e, err);
      err.println("See 'ajimi " + name + " --help'.");
      return USAGE;
    }
    if (command.help) {
      line.usage(out);
      return 0;
    }
    var terminal = new Terminal(out, err, command.json, services);
    try {
      command.run(terminal);
    } catch (RuntimeException | OutOfMemoryError e) {
      terminal.message(Problem.describe(e));
      terminal.fail();
      if (System.getenv("AJIMI_DEBUG") != null) {
        e.printStackTrace(err);
      }
    }
    return terminal.finish();
  }

  private static CommandLine parser(String name, CliCommand command) {
    var line = new CommandLine(command).setCommandName("ajimi " + name);
    line.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true).setUsageHelpWidth(100);
    line.getCommandSpec().usageMessage().sortOptions(false).sortSynopsis(false);
    line.getCommandSpec().usageMessage().footerHeading("%nExample:%n");
    return line;
  }

  /** Lists a group's commands or all of them: as help if it was asked for, else as an error. */
  private int explain(List<String> words) {
    String group = words.get(0) + " ";
    boolean isGroup = commands.keySet().stream().anyMatch(name -> name.startsWith(group));
    Optional<String> unknown = words.stream().skip(isGroup ? 1 : 0).findFirst();
    boolean asked = unknown.filter(HELP::contains).isPresent();
    PrintWriter to = asked ? out : err;
    if (!asked) {
      to.println(unknown.map(word -> "Unknown command: " + word).orElse("Name a command."));
    }
    to.println("Usage: ajimi COMMAND [-p DIR] [--json] [OPTION]...\n");
    commands.forEach(
        (name, command) -> {
          if (!isGroup || name.startsWith(group)) {
            var about = command.get().getClass().getAnnotation(CommandLine.Command.class);
            to.printf("  %-22s%s%n", name, about.description()[0]);
          }
        });
    to.println("\n'ajimi COMMAND --help' shows a command's options and an example.");
    return asked ? 0 : USAGE;
  }
}
