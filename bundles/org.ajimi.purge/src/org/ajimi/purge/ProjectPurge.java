package org.ajimi.purge;

import static org.ajimi.core.Language.say;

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
import org.ajimi.core.Io;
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
public final class ProjectPurge {
  /** How long another process may take to finish a file, such as a backup from before. */
  private static final Duration WRITE_TIMEOUT = Duration.ofSeconds(30);

  private static final Duration PAUSE = Duration.ofMillis(50);

  private final Project project;
  private final PurgePlan plan;
  private final List<PurgeParticipant> participants;
  private final Progress progress;
  private final ProjectErasure erasure;
  private final Map<Path, FolderLock> folderLocks = new HashMap<>();
  private final List<String> problems = new ArrayList<>();
  private final List<String> remarks = new ArrayList<>();

  private ProjectPurge(Project project, PurgePlan plan, Services services, Progress progress) {
    this.project = project;
    this.plan = plan;
    participants = services.allOrRefuse(PurgeParticipant.class);
    this.progress = progress;
    erasure = new ProjectErasure(project);
  }

  /**
   * Deletes nothing. It refuses while a feature holds one of its folders locked, as the purge
   * would.
   */
  public static PurgePlan plan(Project project, Services services, Progress progress) {
    return PurgePlan.of(project, services.allOrRefuse(PurgeParticipant.class), progress);
  }

  /** Call it once the user has been shown the plan. */
  public static PurgeResult run(
      Project project, PurgePlan plan, Services services, Clock clock, Progress progress) {
    var purge = new ProjectPurge(project, plan, services, progress);
    try (FolderLock projectLock = purge.lockProject()) {
      List<Path> locked = purge.lockFolders().toLock();
      new PurgeRecord(false, now(clock)).save(project.folder());
      purge.participants.forEach(
          it -> purge.remarks.addAll(it.prepare(project, locked, services, progress)));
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

  /** Looks at the folder afresh, and keeps features from writing in theirs. */
  private ProjectLayout lockFolders() {
    var layout = new ProjectLayout(project.folder(), participants, Progress.quiet(progress));
    layout.toLock().forEach(folder -> folderLocks.computeIfAbsent(folder, FolderLock::on));
    return layout;
  }

  private void erase() {
    if (erasure.hasCorpus()) {
      RecipeIdList.extend(new Corpus(project), progress);
    }
    progress.begin(say("Purging the campaigns", "キャンペーンを消去中"), 0);
    attempt(() -> remarks.addAll(erasure.redactWork(WorkRedaction.REDACTION, progress)));
    progress.begin(say("Deleting half-written files", "書きかけのファイルを削除中"), 0);
    deleteDrafts();
    Map<Path, FileKind> ours = lockFolders().found();
    rewriteBackups(ours);
    progress.begin(say("Deleting files", "ファイルを削除中"), 0);
    // A feature's records say that it was purged before its files go.
    purgeForParticipants(ours, FileKind.Treatment.REWRITTEN);
    purgeForParticipants(ours, FileKind.Treatment.DELETED);
    each(
        plan.of(FileKind.ANSWERS),
        file -> new PackageFile(file).dropNotes(Progress.quiet(progress)));
    // A folder that has taken the name since the plan was made is refused.
    each(plan.of(FileKind.CHOSEN), file -> Io.run(file, () -> Files.deleteIfExists(file)));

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

  private void purgeForParticipants(Map<Path, FileKind> ours, FileKind.Treatment treatment) {
    ours.values().stream()
        .distinct()
        .filter(kind -> kind.isOfParticipant() && kind.treatment() == treatment)
        .forEach(kind -> each(PurgePlan.of(ours, kind), kind.purge()));
  }

  private void deleteDrafts() {
    long deadline = System.nanoTime() + WRITE_TIMEOUT.toNanos();
    for (int pass = 0; pass < 2; pass++) {
      // A backup begins as a copy of the database, whose writer then makes the second draft.
      List<Path> drafts = PurgePlan.of(lockFolders().found(), FileKind.DRAFT);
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
