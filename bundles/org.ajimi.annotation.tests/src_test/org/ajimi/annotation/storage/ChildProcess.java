package org.ajimi.annotation.storage;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.AnswerTable;
import org.ajimi.annotation.Backend;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.TestProject;
import org.ajimi.core.Services;
import org.ajimi.project.Project;

/** Another Java process on the tests' class path. */
final class ChildProcess implements AutoCloseable {
  static final int ITEMS = 50;

  private final Process process;
  private final BufferedReader out;

  /** {@code wrapper} is a command that goes on to run Java, and keeps the process id. */
  ChildProcess(List<String> wrapper, Class<?> main, Object... arguments) throws IOException {
    List<String> command = new ArrayList<>(wrapper);
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
    command.addAll(List.of("-Duser.language=en", "-cp", System.getProperty("java.class.path")));
    command.add(main.getName());
    Stream.of(arguments).map(Object::toString).forEach(command::add);
    var builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().put("LC_ALL", "C.UTF-8");
    process = builder.start();
    out = process.inputReader();
  }

  /** Creates a local project with the campaign that a {@link LabellingProcess} expects. */
  static void prepare(Path folder) {
    try (var lead = new TestProject(Backend.H2, folder)) {
      lead.pairs(ITEMS, "a", "b", "c");
    }
  }

  /** The note of every answer in the project, as often as it is there. */
  static List<String> notesIn(Path folder) {
    try (Project project = Project.open(folder)) {
      Campaign campaign =
          Campaigns.open(project.work(), TestProject.CAMPAIGN, Services.ON_CLASS_PATH);
      List<Answer> answers = project.work().read(sql -> AnswerTable.all(sql, campaign));
      return answers.stream().map(answer -> answer.response().note()).toList();
    }
  }

  static List<String> savedIn(List<String> lines) {
    return lines.stream().filter(l -> l.startsWith("saved ")).map(l -> l.substring(6)).toList();
  }

  long pid() {
    return process.pid();
  }

  void send(String line) throws IOException {
    process.outputWriter().write(line + "\n");
    process.outputWriter().flush();
  }

  /** Waits for so many lines, or for the end. */
  List<String> read(int count) {
    return out.lines().limit(count).toList();
  }

  List<String> answer(String tag, int count) throws IOException {
    send(tag + " " + count);
    return read(count);
  }

  /** Sends SIGKILL, and returns what the process had printed. */
  List<String> kill() throws InterruptedException {
    // Unlike the process, its handle leaves the pipes open.
    process.toHandle().destroyForcibly();
    process.waitFor();
    return out.lines().toList();
  }

  int finish() throws IOException, InterruptedException {
    process.getOutputStream().close();
    return process.waitFor();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
