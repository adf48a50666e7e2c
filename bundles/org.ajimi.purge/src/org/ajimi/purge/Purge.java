package org.ajimi.purge;

import static org.ajimi.core.Language.say;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ajimi.annotation.exchange.packages.PackageFile;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.project.BackupErasure;
import org.ajimi.project.FolderLock;
import org.ajimi.project.ImportedFiles;
import org.ajimi.project.Project;
import org.ajimi.project.ProjectErasure;
import org.ajimi.project.PurgeRecord;

/**
 * Purges a project. No step loses a label at any moment, and each can be repeated, so a purge that
 * was killed or cancelled is finished by running it again.
 */
public final class Purge {
  /** How long another process may take to finish a file, such as a backup from before. */
  private static final Duration WRITE_TIMEOUT = Duration.ofSeconds(30);

  private static final Duration PAUSE = Duration.ofMillis(50);

  private final Project project;
  private final PurgePlan plan;
  private final Progress progress;
  private final ProjectErasure erasure;
  private final Map<Path, FolderLock> folderLocks = new HashMap<>();
  private final List<String> problems = new ArrayList<>();
  private final List<String> remarks = new ArrayList<>();

  private Purge(Project project, PurgePlan plan, Progress progress) {
    this.project = project;
    this.plan = plan;
    this.progress = progress;
    erasure = new ProjectErasure(project);
  }

  /** Deletes nothing. It refuses while a run is being trained, as the purge would. */
  public static PurgePlan plan(Project project, Services services, Progress progress) {
    return PurgePlan.of(project, services.all(PurgeParticipant.class), progress);
  }

  /** Call it once the user has been shown the plan. */
  public static PurgeResult run(
      Project project, PurgePlan plan, Services services, Clock clock, Progress progress) {
    var purge = new Purge(project, plan, progress);
    try (FolderLock projectLock = purge.lockProject()) {
      List<Path> runs = purge.lockRuns().runs();
      new PurgeRecord(false, now(clock)).save(project.folder());
      services
          .all(PurgeParticipant.class)
          .forEach(
              participant -> runs.forEach(run -> purge.keepScores(participant, run, services)));
      purge.erase();
      if (purge.problems.isEmpty()) {
        new PurgeRecord(true, now(clock)).save(project.folder());
      }
      return new PurgeResult(plan, purge.problems, purge.remarks);
    } finally {
      purge.folderLocks.values().forEach(FolderLock::close);
    }
  }

  private static String now(Clock clock) {
    return clock.instant().truncatedTo(ChronoUnit.SECONDS).toString();
  }

  private FolderLock lockProject() {
    return FolderLock.tryOn(Folders.create(erasure.databases()))
        .orElseThrow(
            () ->
                Problem.of(
                    "Another Ajimi is purging this project.", "別の Ajimi がこのプロジェクトを消去しています。"));
  }

  /** Looks at the folder afresh, and keeps its runs from being trained. */
  private ProjectLayout lockRuns() {
    var layout = new ProjectLayout(project.folder(), Progress.quiet(progress));
    layout.runs().forEach(run -> folderLocks.computeIfAbsent(run, FolderLock::on));
    return layout;
  }

  private void keepScores(PurgeParticipant participant, Path run, Services services) {
    try {
      participant.keepScores(project, run, services, progress);
    } catch (Problem e) {
      remarks.add(
          say(
              "The scores of %s could not be kept. %s",
              "%s のスコアは保存できませんでした。%s", run.getFileName(), Problem.describe(e)));
    }
  }

  private void erase() {
    if (erasure.hasCorpus()) {
      RecipeIdList.extend(new Corpus(project), progress);
    }
    progress.begin(say("Purging the campaigns", "キャンペーンを消去中"), 0);
    attempt(() -> remarks.addAll(erasure.redactWork(WorkRedaction.REDACTION, progress)));
    progress.begin(say("Deleting half-written files", "書きかけのファイルを削除中"), 0);
    deleteDrafts();
    Map<Path, FileKind> ours = lockRuns().found();
    rewriteBackups(ours);
    progress.begin(say("Deleting files", "ファイルを削除中"), 0);
    each(PurgePlan.of(ours, FileKind.RUN), RunRecordPurge::redact);
    each(PurgePlan.of(ours, FileKind.MODEL), Folders::delete);
    each(
        plan.of(FileKind.ANSWERS),
        file -> new PackageFile(file).dropNotes(Progress.quiet(progress)));
    each(plan.of(FileKind.CHOSEN), Purge::deleteFile);
    each(plan.of(FileKind.LOG), Folders::delete);
    eraseCorpus();
    attempt(erasure::emptyCache);
    for (Path link : PurgePlan.of(ours, FileKind.OWN_LINK)) {
      problems.add(
          say(
              "%s is a link or cannot be read. Delete any recipes in it yourself, and remove it.",
              "%s はリンクか、読み取れません。中のレシピを削除してから、取り除いてください。", link));
    }
    if (problems.isEmpty() && !PurgeableContent.of(project).isEmpty()) {
      problems.add(say("Recipes or notes were added meanwhile.", "実行中にレシピかメモが追加されました。"));
    }
  }

  private void deleteDrafts() {
    long deadline = System.nanoTime() + WRITE_TIMEOUT.toNanos();
    for (int pass = 0; pass < 2; pass++) {
      // A backup begins as a copy of the database, whose writer then makes the second draft.
      List<Path> drafts = PurgePlan.of(lockRuns().found(), FileKind.DRAFT);
      while (System.nanoTime() < deadline
          && drafts.stream().filter(Files::exists).anyMatch(AtomicFile::isBeingWritten)) {
        LockSupport.parkNanos(PAUSE.toNanos());
        progress.advance(0);
      }
      each(drafts, Folders::delete);
    }
  }

  private void rewriteBackups(Map<Path, FileKind> ours) {
    BackupErasure backups = plan.backups(project);
    List<Path> files =
        Stream.concat(plan.allBackups().stream(), PurgePlan.of(ours, FileKind.BACKUP).stream())
            .distinct()
            .toList();
    progress.begin(say("Rewriting backups", "バックアップを書き直し中"), files.size());
    each(
        files,
        file -> {
          try {
            if (!backups.isClean(file)) {
              backups.rewrite(file, Progress.quiet(progress));
            }
          } catch (Problem e) {
            throw Problem.of(
                "%s If it cannot be mended, delete it.",
                "%s 直せない場合は削除してください。", Problem.describe(e));
          }
        });
  }

  /** Only the corpus can tell which files are its photos, so they are noted first. */
  private void eraseCorpus() {
    attempt(
        () -> {
          new ImportedFiles(project).notePhotos(plan.of(FileKind.PHOTO));
          erasure.emptyCorpus();
        });
  }

  /** A folder that has taken the name since the plan was made is refused. */
  private static void deleteFile(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw Problem.with(file, e);
    }
  }

  /** A failure on one file does not stop the others. */
  private void each(List<Path> files, Consumer<Path> action) {
    for (Path file : files) {
      if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        attempt(() -> action.accept(file));
      }
      progress.advance(1);
    }
  }

  private void attempt(Runnable step) {
    try {
      step.run();
    } catch (Problem e) {
      problems.add(Problem.describe(e));
    }
  }
}
