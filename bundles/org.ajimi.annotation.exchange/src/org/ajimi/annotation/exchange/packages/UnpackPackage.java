package org.ajimi.annotation.exchange.packages;

import static org.ajimi.core.Language.say;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.AnswerTable;
import org.ajimi.annotation.AssignmentTable;
import org.ajimi.annotation.FormTypes;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.RecipeSnapshot;
import org.ajimi.annotation.exchange.packages.PackageHeader.Kind;
import org.ajimi.annotation.exchange.packages.UnpackResult.State;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.project.Project;
import org.ajimi.project.Sql;

/** Makes an annotator's project from a package, or brings it up to date. No answer is removed. */
public final class UnpackPackage {
  private final PackageReader reader;
  private final PackageHeader packageHeader;
  private final PackedCampaign packed;
  private final List<Item> items;
  private final List<Answer> answers;
  private final Progress progress;

  private UnpackPackage(PackageReader reader, Services services, Progress progress) {
    this.reader = reader;
    this.progress = progress;
    packageHeader = reader.packageHeader();
    packed = PackedCampaign.read(reader.headerFields());
    FormTypes.installed(services).checked(Forms.parse(packed.form()));
    items = reader.items();
    answers = reader.answers();
  }

  /** Creates the project if need be, but not for a package that is refused. */
  public static UnpackResult into(Path folder, Path file, Services services, Progress progress) {
    return use(file, services, progress, unpack -> unpack.run(folder));
  }

  /**
   * Unpacks into the project that has the campaign already, beside the file or among the user's
   * own. A new one is made among the user's own, since a package often lies in a synced or
   * temporary folder.
   */
  public static UnpackResult intoOneOf(
      Path projects, Path file, Services services, Progress progress) {
    return use(file, services, progress, unpack -> unpack.run(unpack.folderFor(projects, file)));
  }

  private static UnpackResult use(
      Path file, Services services, Progress progress, Function<UnpackPackage, UnpackResult> use) {
    return PackageReader.use(
        file,
        Kind.ITEMS,
        progress,
        reader -> use.apply(new UnpackPackage(reader, services, progress)));
  }

  private Path folderFor(Path projects, Path file) {
    Pattern name = Pattern.compile(Pattern.quote(packageHeader.stem()) + "(\\.\\d+)?");
    return Stream.of(file.toAbsolutePath().getParent(), projects)
        .filter(Files::isReadable)
        .flatMap(parent -> Folders.list(parent).stream())
        .filter(
            folder ->
                name.matcher(folder.getFileName().toString()).matches() && holdsCampaign(folder))
        .findFirst()
        .orElseGet(() -> freeFolder(projects));
  }

  private Path freeFolder(Path projects) {
    return IntStream.iterate(1, copy -> copy + 1)
        .mapToObj(copy -> projects.resolve(packageHeader.stem() + (copy == 1 ? "" : "." + copy)))
        .filter(folder -> !Files.exists(folder))
        .findFirst()
        .orElseThrow();
  }

  private boolean holdsCampaign(Path folder) {
    if (!Project.existsIn(folder)) {
      return false;
    }
    try (Project project = Project.open(folder)) {
      return project
          .work()
          .read(
              sql ->
                  InstalledCampaign.find(sql, packageHeader)
                      .filter(it -> it.isOf(packageHeader))
                      .isPresent());
    } catch (Problem e) {
      throw Problem.of(
          "its project %s cannot be opened. %s To start afresh instead, move that folder away.",
          "対応するプロジェクト %s を開けません。%s 最初からやり直す場合は、そのフォルダーを別の場所に移してください。", folder, e.getMessage());
    }
  }

  private UnpackResult run(Path folder) {
    try (Project project = Project.openOrCreate(folder)) {
      State state = project.work().write(this::apply);
      return new UnpackResult(
          project.folder(),
          packageHeader.name(),
          packageHeader.annotator(),
          items.size(),
          packed.retired(),
          state);
    }
  }

  private State apply(Sql sql) throws SQLException {
    Optional<InstalledCampaign> installed = InstalledCampaign.find(sql, packageHeader);
    List<Long> known = new IssuedPackages(sql, packageHeader).times();
    State state =
        installed
            .map(it -> it.check(packageHeader).compareWith(packed, known))
            .orElse(State.CREATED);
    if (state == State.OLDER) {
      return state;
    }
    installed
        .orElseGet(() -> InstalledCampaign.none(packageHeader))
        .save(sql, packageHeader, packed);
    addItems(sql);
    addRecipes(sql);
    if (!packed.retired()) {
      sql.update("DELETE FROM assignment WHERE campaign = ?", packageHeader.campaign());
      AssignmentTable.append(
          sql,
          packageHeader.campaign(),
          packageHeader.annotator(),
          items.stream().map(Item::id).toList());
    }
    AnswerTable.addMissing(sql, packageHeader.campaign(), packageHeader.annotator(), answers);
    return state;
  }

  private void addItems(Sql sql) throws SQLException {
    Set<String> known = keys(sql, "SELECT id FROM item WHERE campaign = ?");
    Item.insert(
        sql, packageHeader.campaign(), items.stream().filter(it -> known.add(it.id())).toList());
  }

  private void addRecipes(Sql sql) throws SQLException {
    Set<String> known = keys(sql, "SELECT recipe FROM snapshot WHERE campaign = ?");
    progress.begin(say("Unpacking", "展開中"), BlindItems.recipesOf(items).distinct().count());
    reader.snapshots(
        snapshot -> {
          if (known.add(snapshot.recipe().id())) {
            RecipeSnapshot.insert(sql, packageHeader.campaign(), List.of(snapshot));
          }
          progress.advance(1);
        });
    if (!BlindItems.recipesOf(items).allMatch(known::contains)) {
      throw CheckedZip.damaged(PackageReader.RECIPES);
    }
  }

  private Set<String> keys(Sql sql, String query) throws SQLException {
    return new HashSet<>(sql.list(query, row -> row.getString(1), packageHeader.campaign()));
  }
}
