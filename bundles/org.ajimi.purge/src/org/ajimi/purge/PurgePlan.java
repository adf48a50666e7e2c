package org.ajimi.purge;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.exchange.packages.PackageFile;
import org.ajimi.annotation.exchange.packages.WritePackages;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.ProjectFiles;
import org.ajimi.project.BackupErasure;
import org.ajimi.project.FolderLock;
import org.ajimi.project.ImportedFiles;
import org.ajimi.project.Project;
import org.ajimi.project.ProjectErasure;
import org.ajimi.project.PurgeRecord;
import org.ajimi.project.Server;
import org.ajimi.tables.Json;

/**
 * What a purge would take and what it would leave. Of the user's own files, it deletes only those
 * that were chosen with {@link #deleting}.
 *
 * @param allBackups those in the folder, even if they have nothing to lose so far
 * @param server the team's, if the campaigns are on one
 * @param earlier the latest purge
 */
public record PurgePlan(
    Path folder,
    PurgeableContent content,
    Map<Path, FileKind> files,
    List<Path> allBackups,
    Optional<String> server,
    Optional<PurgeRecord> earlier) {

  static PurgePlan of(Project project, List<PurgeParticipant> participants, Progress progress) {
    progress.begin(say("Looking through the project", "プロジェクトを確認中"), 0);
    var layout = new ProjectLayout(project.folder(), participants, progress);
    refuseLinkedDatabase(project, layout);
    layout.toLock().stream().filter(FolderLock::isTaken).forEach(it -> FolderLock.on(it).close());
    PurgeableContent content = PurgeableContent.of(project);
    Map<Path, FileKind> files = new TreeMap<>(layout.found());
    List<Path> unknown = of(files, FileKind.UNKNOWN).stream().filter(Files::isRegularFile).toList();
    files.putAll(RecipeFiles.among(unknown, project, progress));
    progress.begin(say("Reading backups and packages", "バックアップとパッケージを確認中"), 0);
    Set<String> campaigns = project.hasWork() ? Campaigns.ids(project.work()) : Set.of();
    unknown.forEach(file -> recognise(file, campaigns, files, Progress.quiet(progress)));
    var plan =
        new PurgePlan(
            project.folder(),
            content,
            files,
            of(files, FileKind.BACKUP),
            project.server().map(Server::address),
            PurgeRecord.in(project.folder()));
    BackupErasure backups = plan.backups(project);
    plan.of(FileKind.BACKUP).stream()
        .peek(file -> progress.advance(1))
        .filter(backups::isClean)
        .forEach(files::remove);
    files.entrySet().removeIf(it -> it.getValue().isClean().test(it.getKey()));
    return plan;
  }

  private static void refuseLinkedDatabase(Project project, ProjectLayout layout) {
    for (Path link : of(layout.found(), FileKind.OWN_LINK)) {
      if (link.startsWith(new ProjectErasure(project).databases())) {
        throw Problem.of(
                "this is a link, and a purge follows none. Put what it leads to in its place.",
                "これはリンクです。消去はリンクをたどりません。リンク先の実体をここに移してください。")
            .in(link);
      }
    }
  }

  /**
   * Backups and packages, wherever they have been put. Only those of these campaigns are the
   * purge's to change.
   */
  private static void recognise(
      Path file, Set<String> campaigns, Map<Path, FileKind> files, Progress progress) {
    String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
    if (name.endsWith(".zip") && BackupErasure.isBackup(file)) {
      Set<String> held = BackupErasure.campaignsIn(file);
      boolean foreign = !held.isEmpty() && Collections.disjoint(held, campaigns);
      files.put(file, foreign ? FileKind.FOREIGN : FileKind.BACKUP);
    } else if (name.endsWith(WritePackages.ENDING)) {
      var packageFile = new PackageFile(file);
      if (packageFile.isOutgoing(progress)) {
        files.put(file, FileKind.PACKAGE);
      } else if (packageFile.holdsAnswersOutside(campaigns, progress)) {
        files.put(file, FileKind.FOREIGN);
      } else {
        Optional<Boolean> notes = packageFile.hasNotes(progress);
        notes.ifPresent(any -> files.remove(file));
        notes.filter(any -> any).ifPresent(any -> files.put(file, FileKind.ANSWERS));
      }
    }
  }

  /**
   * A file of the user's among the guidelines, say, has been backed up with them. Those copies go
   * if it was chosen, or if it held recipes and the user has deleted it.
   */
  BackupErasure backups(Project project) {
    var recorded = new ImportedFiles(project);
    Set<String> recipes = new HashSet<>(recorded.sources());
    recipes.addAll(recorded.photos());
    Set<String> chosen = of(FileKind.CHOSEN).stream().map(this::shown).collect(Collectors.toSet());
    return new BackupErasure(
        WorkRedaction.REDACTION,
        name ->
            chosen.contains(name)
                || recipes.contains(name) && Files.notExists(folder.resolve(name)));
  }

  /** The user's files that may be chosen for deleting, first those known to hold recipes. */
  public List<Path> deletable() {
    return Stream.of(
            FileKind.SOURCE,
            FileKind.PACKAGE,
            FileKind.COPY,
            FileKind.PHOTO,
            FileKind.FOREIGN,
            FileKind.UNKNOWN)
        .flatMap(kind -> of(kind).stream())
        .filter(Files::isRegularFile)
        .toList();
  }

  /** The same plan, which also deletes these. It refuses any that is not {@link #deletable}. */
  public PurgePlan deleting(List<Path> chosen) {
    var choice = new DeletionChoice(folder, Set.copyOf(deletable()));
    Map<Path, FileKind> kinds = new TreeMap<>(files);
    chosen.forEach(file -> kinds.put(choice.named(file), FileKind.CHOSEN));
    return new PurgePlan(folder, content, kinds, allBackups, server, earlier);
  }

  public List<Path> of(FileKind kind) {
    return of(files, kind);
  }

  static List<Path> of(Map<Path, FileKind> files, FileKind kind) {
    return files.entrySet().stream()
        .filter(it -> it.getValue().equals(kind))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Whether a purge has finished, and has nothing more to do. The user's files may remain. */
  public boolean isClean() {
    return earlier.filter(PurgeRecord::finished).isPresent()
        && content.isEmpty()
        && files.values().stream()
            .allMatch(
                kind ->
                    kind == FileKind.CACHE
                        || kind.treatment() == FileKind.Treatment.LEFT
                            && kind != FileKind.OWN_LINK);
  }

  public String text() {
    return new PurgeListing(this).text();
  }

  public ObjectNode json() {
    ObjectNode json = Json.object().put("project", folder.toString()).put("purged", isClean());
    json.put("unfinished", earlier.filter(purge -> !purge.finished()).isPresent());
    json.put("recipes_left", files.values().stream().anyMatch(FileKind::holdsRecipes));
    json.put("recipes", content.recipes()).put("notes", content.notes());
    content.campaigns().forEach(json.putArray("campaigns")::add);
    content.annotators().forEach(json.putArray("annotators")::add);
    for (FileKind.Treatment treatment : FileKind.Treatment.values()) {
      json.putArray(treatment.key());
    }
    files.forEach(
        (file, kind) ->
            json.withArray(kind.treatment().key())
                .addObject()
                .put("file", shown(file))
                .put("kind", kind.key()));
    return json;
  }

  /** Its path from the project's folder, if it is within. */
  public String shown(Path file) {
    return file.startsWith(folder) ? ProjectFiles.name(folder, file) : file.toString();
  }
}
