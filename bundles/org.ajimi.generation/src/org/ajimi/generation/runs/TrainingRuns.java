package org.ajimi.generation.runs;

import static org.ajimi.core.Language.say;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ajimi.annotation.CampaignNames;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.Io;
import org.ajimi.core.KeyedService;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.RunFolder;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.neural.files.JsonFile;
import org.ajimi.neural.seq.JsonRecords;
import org.ajimi.neural.worker.Hardware;
import org.ajimi.project.FolderLock;
import org.ajimi.project.Project;

/**
 * A project's runs, each in a folder under {@code models}. Those that are queued form its queue.
 */
public final class TrainingRuns {
  private static final Pattern NAME =
      Pattern.compile("[\\p{L}\\p{N}]([\\p{L}\\p{N}_.+ -]{0,60}[\\p{L}\\p{N}])?");

  private final Project project;
  private final Services services;
  private final List<GenerationTask> tasks;
  private final Path modelsFolder;

  public TrainingRuns(Project project, Services services) {
    this.project = project;
    this.services = services;
    tasks = GenerationTask.installed(services);
    modelsFolder = project.folder().toAbsolutePath().resolve("models");
  }

  public Project project() {
    return project;
  }

  public Services services() {
    return services;
  }

  public List<GenerationTask> tasks() {
    return tasks;
  }

  /** The material's task, set up by it. */
  GenerationTask task(TrainingSelection material) {
    return KeyedService.require(tasks, material.task(), say("task", "課題")).configuredBy(material);
  }

  /** Splits the corpus as a run of this plan would. */
  public DataSplit split(RunPlan plan, Progress progress) {
    return DataSplit.of(
        new Corpus(project),
        task(plan.material()),
        plan.material().minReports(),
        plan.schedule().seed(),
        progress);
  }

  TrainingRun open(Path folder) {
    return TrainingRun.open(folder, tasks);
  }

  /** The oldest first, without those that are {@link #unreadable}. */
  public List<TrainingRun> all() {
    return folders()
        .filter(folder -> fault(folder).isEmpty())
        .map(this::open)
        .sorted(Comparator.comparing(TrainingRuns::created))
        .toList();
  }

  /** By name, why each damaged run, and each of a newer Ajimi, cannot be read. */
  public Map<String, String> unreadable() {
    Map<String, String> faults = new TreeMap<>();
    for (Path folder : folders().toList()) {
      fault(folder).ifPresent(fault -> faults.put(folder.getFileName().toString(), fault));
    }
    return faults;
  }

  private Stream<Path> folders() {
    return Folders.list(modelsFolder).stream()
        .filter(
            folder ->
                NAME.matcher(folder.getFileName().toString()).matches() && RunFolder.isRun(folder));
  }

  private Optional<String> fault(Path folder) {
    try {
      TrainingRun run = open(folder);
      created(run);
      run.status();
      run.curve();
      return Optional.empty();
    } catch (Problem e) {
      return Optional.of(Problem.describe(e));
    } catch (DateTimeParseException e) {
      return Optional.of(folder.resolve(TrainingRun.ORIGIN) + ": " + e.getMessage());
    }
  }

  private static Instant created(TrainingRun run) {
    return Instant.parse(run.origin().created());
  }

  public Optional<TrainingRun> find(String name) {
    return Optional.of(folder(name)).filter(RunFolder::isRun).map(this::open);
  }

  public TrainingRun get(String name) {
    return find(name)
        .orElseThrow(
            () ->
                Problem.of(
                    "There is no run \"%s\". 'ajimi models list' shows the project's runs.",
                    "学習「%s」はありません。'ajimi models list' で一覧を確認できます。", name));
  }

  /** Each once. */
  public List<TrainingRun> get(List<String> names) {
    return names.stream().map(this::get).distinct().toList();
  }

  private Path folder(String typed) {
    String name = CampaignNames.normal(typed);
    if (!NAME.matcher(name).matches()) {
      throw Problem.of(
          "\"%s\" cannot name a run. Use up to 62 letters and digits, with _ . + - or spaces between them.",
          "「%s」は学習の名前に使えません。62 文字以内の文字と数字にしてください（間に _ . + - と空白も使えます）。", typed);
    }
    return modelsFolder.resolve(name);
  }

  /** Splits the corpus, keeps the parts so that later edits change nothing, and queues the run. */
  public TrainingRun create(
      String name, RunPlan plan, Hardware hardware, Clock clock, Progress progress) {
    Path folder = folder(name);
    if (Files.exists(folder) && !RunFolder.isRun(folder)) {
      throw Problem.of(
              "this is no run, and is left as it is. Give the run another name.",
              "これは学習のフォルダーではないため、そのまま残します。学習には別の名前を付けてください。")
          .in(folder);
    }
    if (Files.exists(folder)) {
      throw Problem.of(
          "The run \"%s\" exists. Choose another name, or go on with it by --resume.",
          "学習「%s」はすでにあります。別の名前にするか、--resume で再開してください。", name);
    }
    DataSplit split = split(plan, progress);
    plan.check(progress);
    AtomicFile.deleteAbandoned(modelsFolder);
    Path draft = Folders.create(AtomicFile.draftOf(folder));
    try {
      SplitPart.TRAINING.write(draft, split.training());
      SplitPart.VALIDATION.write(draft, split.validation());
      SplitPart.TEST.write(draft, split.test());
      var run =
          new TrainingRun(draft, RunOrigin.of(new Corpus(project), plan, split, clock), tasks);
      JsonFile.write(draft.resolve(TrainingRun.ORIGIN), JsonRecords.json(run.origin()));
      run.set(new RunStatus(RunState.QUEUED, "", "", hardware, ""));
      Io.run(folder, () -> AtomicFile.move(draft, folder));
    } finally {
      Folders.delete(draft);
    }
    return open(folder);
  }

  /** Puts a stopped or failed run back in the queue. */
  public void queue(TrainingRun run, Hardware hardware) {
    try (var folderLock = FolderLock.on(run.folder())) {
      RunStatus status = run.unpurged().statusWithoutTrainer();
      if (status.state() != RunState.FINISHED) {
        run.set(status.then(RunState.QUEUED, "").on(hardware));
      }
    }
  }

  /** Takes a run that waits out of the queue. */
  public void dequeue(TrainingRun run) {
    try (var folderLock = FolderLock.on(run.folder())) {
      RunStatus status = run.statusWithoutTrainer();
      if (status.state() == RunState.QUEUED) {
        run.set(status.then(RunState.STOPPED, ""));
      }
    }
  }

  public Optional<TrainingRun> next() {
    return all().stream().filter(run -> run.status().state() == RunState.QUEUED).findFirst();
  }

  /** The run may be one that is unreadable. */
  public RunDeletion delete(String name) {
    Path folder = folder(name);
    return RunDeletion.of(RunFolder.isRun(folder) ? folder : get(name).folder());
  }

  public RunDeletion delete(TrainingRun run) {
    return RunDeletion.of(run.folder());
  }
}
