package org.ajimi.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.ajimi.core.CacheNames;
import org.ajimi.core.Problem;
import org.ajimi.core.ProjectFiles;
import org.ajimi.project.Backup.Occasion;

/** A project folder. Its databases open on first use, and several processes may share them. */
public final class Project implements AutoCloseable {
  static final String DATABASES = "database";

  private final Path folder;
  private final Optional<Server> server;
  private final Credentials credentials = new Credentials();
  private final Backups backups;
  private final LocalDatabase corpus;
  private final AbstractDatabase work;
  private final AtomicLong lastPurge;

  Project(Path folder, Schema schema, Clock clock) {
    this.folder = folder;
    lastPurge = new AtomicLong(PurgeRecord.stampIn(folder));
    server = ProjectSettings.read(folder).server();
    var kept = new BackupFolder(folder, clock);
    backups = new Backups(kept, this::store);
    var corpusFile = new DatabaseFile(folder.resolve(DATABASES), Schema.CORPUS, sql -> {});
    corpus = new LocalDatabase(corpusFile, () -> {}, () -> {});
    if (server.isPresent()) {
      var tables = new ServerTables(schema, sql -> kept.take(sql, Occasion.MIGRATION));
      work = new ServerDatabase(server.get(), credentials, tables, backups::noteChange);
    } else {
      DatabaseFile file = workFile(kept, schema);
      work = new LocalDatabase(file, () -> checkStillLocal(file), backups::noteChange);
    }
    work.backUpWith(backups::takeNow);
  }

  static DatabaseFile workFile(BackupFolder backups, Schema schema) {
    return new DatabaseFile(
        backups.project().resolve(DATABASES), schema, sql -> backups.take(sql, Occasion.MIGRATION));
  }

  /** A new, empty database must not stand in for one that has moved or been deleted. */
  private void checkStillLocal(DatabaseFile file) {
    if (ProjectSettings.read(folder).server().isPresent()) {
      throw Problem.of(
          "The campaigns have moved to a server. Open the project again.",
          "キャンペーンはサーバーに移動しました。プロジェクトを開き直してください。");
    }
    if (!file.exists() && !backups.list().isEmpty()) {
      throw file.failures().missing();
    }
  }

  public static boolean existsIn(Path folder) {
    return Files.isRegularFile(folder.resolve(ProjectFiles.SETTINGS));
  }

  public static Project open(Path folder) {
    Path home = folder.toAbsolutePath().normalize();
    if (!existsIn(home)) {
      throw Problem.of(
          "%s is not an Ajimi project. Name one with -p, or make one by importing recipes.",
          "%s は Ajimi のプロジェクトではありません。-p で指定するか、レシピを取り込んで作成してください。", home);
    }
    return new Project(home, Schema.WORK, Clock.systemUTC());
  }

  public static Project openOrCreate(Path folder) {
    if (!existsIn(folder)) {
      H2.checkLocation(folder.toAbsolutePath());
      ProjectSettings.create(folder);
    }
    return open(folder);
  }

  /** The absolute path. */
  public Path folder() {
    return folder;
  }

  /** A place for what can be rebuilt from the databases. A purge deletes it. */
  public Path cache(String name) {
    return CacheNames.place(folder.resolve(ProjectFiles.CACHE), name);
  }

  /** Deletes a file or folder of a {@link #cache}, but nothing there that Ajimi did not write. */
  public void deleteCached(Path path) {
    CacheNames.delete(folder.resolve(ProjectFiles.CACHE), path, kept -> false);
  }

  /** The recipes. */
  public Database corpus() {
    return corpus;
  }

  /** Campaigns and answers, which nothing could replace. */
  public Database work() {
    return work;
  }

  /**
   * Asking {@link #work} would create it. A backup without its database means a lost one, which
   * reading then reports.
   */
  public boolean hasWork() {
    return !(work instanceof LocalDatabase local) || local.exists() || !backups.list().isEmpty();
  }

  public boolean hasCampaigns() {
    return hasWork() && work.read(sql -> sql.number("SELECT COUNT(*) FROM campaign")) > 0;
  }

  LocalDatabase corpusStore() {
    return corpus;
  }

  AbstractDatabase store() {
    return work;
  }

  /** Where the work database is, as of opening; empty if it is in this folder. */
  public Optional<Server> server() {
    return server;
  }

  /** How this run logs in to the server. Give it a {@link Login} before using {@link #work}. */
  public Credentials credentials() {
    return credentials;
  }

  public Backups backups() {
    return backups;
  }

  /** After a purge it empties the cache, where this process may since have put what it had read. */
  @Override
  public synchronized void close() {
    try (corpus;
        work) {
      backups.close();
    }
    long now = PurgeRecord.stampIn(folder);
    if (lastPurge.getAndSet(now) != now) {
      new ProjectErasure(this).emptyCache();
    }
  }
}
