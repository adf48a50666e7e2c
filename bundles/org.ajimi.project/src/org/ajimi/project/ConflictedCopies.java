package org.ajimi.project;

import static org.ajimi.core.Language.say;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The copies that a sync service leaves beside a work database when two machines have changed it.
 * An answer's id is a digest of it, so those that only a copy has can simply be added. A copy is
 * never changed or deleted.
 */
final class ConflictedCopies {
  /** In an annotator's project, opening the latest package again brings back all else. */
  private static final String LEADS_CAMPAIGNS = "(SELECT id FROM campaign WHERE holder = '')";

  /**
   * Rows that only a copy has are work that adding answers does not bring over. Each query only
   * gains rows as work goes on, so that a copy which is merely older has none of its own.
   */
  private static final List<String> OTHER_WORK =
      List.of(
          "SELECT id FROM campaign",
          "SELECT id FROM campaign WHERE holder = '' AND closed",
          "SELECT campaign || version FROM guideline",
          "SELECT campaign || name FROM annotator WHERE campaign IN " + LEADS_CAMPAIGNS,
          "SELECT item || question || given FROM decision");

  /**
   * Requeues and retirements. They can be undone, which leaves no trace, so a row that only a copy
   * has is either its own work or was since undone in the database.
   */
  private static final List<String> REVERSIBLE_WORK =
      List.of(
          "SELECT g.campaign || g.version FROM guideline g JOIN campaign c ON c.id = g.campaign"
              + " WHERE c.holder = '' AND g.version > 1 AND g.version <= c.requeued_before",
          "SELECT campaign || name FROM annotator WHERE retired AND campaign IN "
              + LEADS_CAMPAIGNS);

  private record Version(Path file, long modified) {}

  /** The answers that a copy has and the database lacks, as rows. */
  record Missing(Path copy, DatabaseTable table, List<@Nullable Object[]> rows) {
    void addTo(Sql sql) throws SQLException {
      table.insert(
          sql,
          sink -> {
            for (@Nullable Object[] row : rows) {
              sink.accept(row);
            }
          });
    }

    Problem notice() {
      return Problem.of(
              "this is a conflicted copy of the database, as sync services make. Answers that only it had are now in the project: %,d. Delete the copy, move the project to a folder that is not synced, and do again what you were doing.",
              "同期サービスなどが作った、データベースの競合コピーです。このコピーにしかなかった回答 %,d 件をプロジェクトに取り込みました。コピーを削除し、プロジェクトを同期されないフォルダーに移してから、操作をやり直してください。",
              rows.size())
          .in(copy);
    }
  }

  private final Path file;
  private final Schema schema;
  private final Set<Version> holdingNothingNew = new HashSet<>();

  ConflictedCopies(Path file, Schema schema) {
    this.file = file;
    this.schema = schema;
  }

  /**
   * Services put their mark before the last dot or the first: "work.mv (1).db",
   * "work.mv-LAPTOP.db", "work 2.mv.db".
   */
  List<Path> list() {
    Pattern name = Pattern.compile(schema.name() + ".*\\.mv.*\\.db");
    return !schema.irreplaceable()
        ? List.of()
        : Folders.list(file.getParent()).stream()
            .filter(
                other ->
                    !other.equals(file) && name.matcher(other.getFileName().toString()).matches())
            .toList();
  }

  /** Of the first copy that has any. One with other work of its own is refused. */
  Optional<Missing> missingFrom(Sql database) throws IOException {
    for (Path copy : list()) {
      var version = new Version(copy, copy.toFile().lastModified());
      if (!holdingNothingNew.contains(version)) {
        Missing missing = compare(copy, database);
        if (!missing.rows.isEmpty()) {
          return Optional.of(missing);
        }
        holdingNothingNew.add(version);
      }
    }
    return Optional.empty();
  }

  private Missing compare(Path copy, Sql database) throws IOException {
    try (var scratch = new TemporaryFiles.Scratch(Files.createTempDirectory("ajimi-"));
        var bytes = Files.newInputStream(copy)) {
      Path readable = scratch.folder().resolve(file.getFileName());
      Files.copy(bytes, readable);
      H2.edit(readable, schema::migrate);
      try (var connection = H2.reader(readable)) {
        return missing(copy, new Sql(connection), database);
      }
    } catch (SQLException e) {
      throw new Problem(
          say(
              "%s: this looks like a conflicted copy of the database, and cannot be read. Let the syncing finish or, if it has, move the file out of this folder.",
              "%s: データベースの競合コピーのようですが、読み取れません。同期が終わるのを待つか、終わっていればファイルをこのフォルダーの外に移してください。", copy),
          e);
    }
  }

  private Missing missing(Path copy, Sql other, Sql database) throws SQLException {
    if (hasOwnRows(other, database, OTHER_WORK)) {
      throw cannotMerge(copy);
    }
    Set<String> known = keys(database, "SELECT id FROM answer");
    Set<String> items =
        keys(
            database,
            "SELECT i.id FROM item i JOIN campaign c ON c.id = i.campaign WHERE NOT c.purged");
    var table = new DatabaseTable("answer", other.columnsOf("answer"));
    List<@Nullable Object[]> rows = new ArrayList<>();
    table
        .rows(other)
        .sendTo(
            row -> {
              if (!known.contains(String.valueOf(row[table.columns().indexOf("id")]))) {
                if (!items.contains(String.valueOf(row[table.columns().indexOf("item")]))) {
                  throw cannotMerge(copy);
                }
                rows.add(row);
              }
            });
    if (hasOwnRows(other, database, REVERSIBLE_WORK)) {
      throw rows.isEmpty() ? mayBeOlder(copy) : cannotMerge(copy);
    }
    return new Missing(copy, table, rows);
  }

  private static boolean hasOwnRows(Sql copy, Sql database, List<String> queries)
      throws SQLException {
    for (String query : queries) {
      if (!keys(database, query).containsAll(keys(copy, query))) {
        return true;
      }
    }
    return false;
  }

  private static Set<String> keys(Sql sql, String query) throws SQLException {
    return new HashSet<>(sql.texts(query));
  }

  private static Problem mayBeOlder(Path copy) {
    return Problem.of(
            "this is a conflicted copy of the database, as sync services make. All that it has and the project lacks is a retirement or a requeue, which cannot be merged. If you have since undone that, the copy is merely older. If not, do it again here. Either way, first move the copy out of this folder.",
            "同期サービスなどが作った、データベースの競合コピーです。プロジェクトになくコピーにだけあるのは、作業者を担当から外したことか、再出題の指定だけで、これは統合できません。その後に取り消したのであれば、コピーが古いだけです。そうでなければ、こちらでもう一度行ってください。どちらの場合も、先にコピーをこのフォルダーの外に移してください。")
        .in(copy);
  }

  Problem cannotMerge(Path copy) {
    return Problem.of(
            "this is a conflicted copy of the database, as sync services make. It holds work that the project lacks and that cannot be merged here. Move it out of this folder. To open it, put it in a new folder as database/%s, beside a copy of ajimi.properties.",
            "同期サービスなどが作った、データベースの競合コピーです。プロジェクトにない内容を含みますが、ここでは統合できません。このフォルダーの外に移してください。新しいフォルダーに database/%s として置き、ajimi.properties をコピーすると開けます。",
            file.getFileName())
        .in(copy);
  }
}
