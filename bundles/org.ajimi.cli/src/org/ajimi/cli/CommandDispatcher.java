package org.ajimi.cli;

import static org.ajimi.core.Language.say;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import picocli.CommandLine.ParameterException;

/** Finds the command that the arguments name, and runs it. */
final class CommandDispatcher {
  private static final int USAGE = 2;

  private final CommandIndex commandIndex;
  private final String version;
  private final Services services;
  private final PrintWriter out = writer(FileDescriptor.out);
  private final PrintWriter err = writer(FileDescriptor.err);

  CommandDispatcher(Map<String, Supplier<CliCommand>> commands, String version, Services services) {
    this.services = services;
    this.version = version;
    commandIndex = new CommandIndex(commands);
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), false, StandardCharsets.UTF_8);
  }

  /** Returns the exit code. */
  int run(List<String> arguments) {
    try {
      return dispatch(arguments);
    } catch (Problem unmadeCommand) {
      err.println(Terminal.printable(Problem.describe(unmadeCommand)));
      return 1;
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
    List<String> words =
        arguments.isEmpty() ? List.of("open") : CommandIndex.commandFirst(arguments);
    return commandIndex
        .nameIn(words)
        .map(name -> execute(name, words.subList(name.split(" ").length, words.size())))
        .orElseGet(() -> explain(words));
  }

  private int execute(String name, List<String> arguments) {
    var line = commandIndex.parser(name);
    try {
      line.parseArgs(arguments.toArray(new String[0]));
    } catch (ParameterException e) {
      return refuse(UsageErrors.of(e, name));
    }
    CliCommand command = line.getCommand();
    if (command.help) {
      out.print(CommandHelp.of(line));
      return 0;
    }
    var terminal = new Terminal(out, err, command.json, services);
    try {
      PathArguments.check(line.getParseResult());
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

  /** Lists a group's commands or all of them: as help if it was asked for, else as an error. */
  private int explain(List<String> words) {
    List<String> group = commandIndex.group(words.get(0));
    Optional<String> next = words.stream().skip(group.isEmpty() ? 0 : 1).findFirst();
    List<String> listed = group.isEmpty() ? commandIndex.names() : group;
    if (next.filter(CommandHelp::isAskedBy).isPresent()) {
      out.println(CommandHelp.list(commandIndex, listed));
      return 0;
    }
    return refuse(
        next.filter(word -> !word.startsWith("-")).isPresent()
            ? UsageErrors.unknownCommand(words, commandIndex)
            : say("Name a command.\n", "コマンドを指定してください。\n")
                + CommandHelp.list(commandIndex, listed));
  }

  private int refuse(String error) {
    err.println(Terminal.printable(error));
    return USAGE;
  }
}
