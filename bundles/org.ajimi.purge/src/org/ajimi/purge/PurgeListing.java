package org.ajimi.purge;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.project.PurgeRecord;
import org.ajimi.purge.FileKind.Treatment;

/** A purge plan as text for the user. */
record PurgeListing(PurgePlan plan) {
  /** A folder with more files of one kind than this is named in their place. */
  private static final int NAMED = 12;

  String text() {
    var text = new StringJoiner("\n\n");
    plan.earlier().ifPresent(purge -> text.add(history(purge)));
    if (!plan.isClean()) {
      PurgeableContent content = plan.content();
      List<String> rows = new ArrayList<>();
      if (content.recipes() > 0) {
        rows.add(
            say(
                "  - The corpus. Recipes: %,d. Their ids go to %s",
                "  - コーパスのレシピ %,d 件（ID は %s に残します）", content.recipes(), RecipeIdList.FILE));
      }
      if (!content.campaigns().isEmpty()) {
        rows.add(
            say(
                    "  - The recipes, photos and texts of these campaigns, and so any automatic scores: %s",
                    "  - 次のキャンペーンのレシピ・写真・文章と、それに基づく自動評価: %s",
                    String.join(", ", content.campaigns()))
                + plan.server().map(address -> say(" (on %s)", "（%s 上）", address)).orElse(""));
      }
      if (content.notes() > 0) {
        rows.add(
            say(
                "  - Notes and comments, which may quote recipes: %,d",
                "  - メモとコメント %,d 件（レシピを引用している場合があるため）", content.notes()));
      }
      rows.addAll(files(Treatment.DELETED));
      section(text, say("To be deleted for good from %s:", "%s から完全に削除するもの:", plan.folder()), rows);
      section(
          text,
          say("To be written anew without the text:", "本文を除いて書き直すもの:"),
          files(Treatment.REWRITTEN));
      text.add(
          say(
              "The project's ids, labels, decisions, guidelines, forms, dictionaries and detectors are kept.",
              "プロジェクトの ID、ラベル、裁定、ガイドライン、フォーム、辞書、検出器は残ります。"));
    }
    return text.add(remaining()).toString();
  }

  private String history(PurgeRecord purge) {
    if (!purge.finished()) {
      return say("The purge begun at %s did not finish.", "%s に始めた消去は完了していません。", purge.time());
    }
    return plan.isClean()
        ? say(
            "Ajimi's own store was purged at %s, and no recipe has come into it since.",
            "Ajimi の保存データは %s に消去済みで、その後レシピは入っていません。", purge.time())
        : say(
            "The project was purged at %s, but has more to purge now.",
            "%s に消去しましたが、その後に増えたものがあります。", purge.time());
  }

  /** What stays in the folder and may hold recipes. */
  Optional<String> left() {
    List<String> rows = files(Treatment.LEFT);
    String heading =
        plan.files().values().stream().anyMatch(FileKind::holdsRecipes)
            ? say(
                "Recipes remain among these files of yours, which are left as they are:",
                "次のファイルはそのまま残します。この中にはレシピを含むものがあります:")
            : say("Left as they are, for you to check:", "そのまま残すもの（ご自身で確認してください）:");
    return rows.isEmpty()
        ? Optional.empty()
        : Optional.of(heading + "\n" + String.join("\n", rows));
  }

  /** What the purge leaves for the user to deal with. */
  private String remaining() {
    var text = new StringJoiner("\n\n");
    left().ifPresent(text::add);
    List<String> rows = new ArrayList<>();
    rows.add(
        say(
            "  - Recipes, photos, exports and backups outside this folder",
            "  - このフォルダーの外にあるレシピ、写真、書き出したファイル、バックアップ"));
    if (!plan.content().annotators().isEmpty()) {
      rows.add(
          say(
              "  - Any package or tasks sent to %s. Ask them to purge their projects and delete the files",
              "  - %s に渡したパッケージやタスク。各自のプロジェクトの消去とファイルの削除を依頼してください",
              String.join(", ", plan.content().annotators())));
    }
    plan.server()
        .ifPresent(
            address ->
                rows.add(
                    plan.content().onLeadsServer()
                        ? say(
                            "  - The campaigns on %s, which only a lead can purge",
                            "  - %s 上のキャンペーン（消去できるのは責任者だけです）", address)
                        : say(
                            "  - The write-ahead log, replicas and backups of %s. Ask its administrator",
                            "  - %s の WAL、レプリカ、バックアップ。サーバーの管理者に依頼してください", address)));
    rows.add(say("  - The disk's free blocks and snapshots", "  - ディスクの空き領域とスナップショット"));
    section(text, say("Beyond Ajimi's reach:", "Ajimi からは消去できないもの:"), rows);
    return text.toString();
  }

  private static void section(StringJoiner text, String heading, List<String> rows) {
    if (!rows.isEmpty()) {
      text.add(heading + "\n" + String.join("\n", rows));
    }
  }

  private List<String> files(Treatment treatment) {
    List<String> rows = new ArrayList<>();
    for (FileKind kind :
        Stream.concat(FileKind.COMMON.stream(), plan.files().values().stream())
            .distinct()
            .toList()) {
      List<Path> files = kind.treatment() == treatment ? plan.of(kind) : List.of();
      if (!files.isEmpty()) {
        rows.add("  - " + kind.title());
        files.stream()
            .collect(
                Collectors.groupingBy(file -> group(kind, file), TreeMap::new, Collectors.toList()))
            .forEach((folder, inside) -> rows.addAll(names(kind, folder, inside)));
      }
    }
    return rows;
  }

  private List<String> names(FileKind kind, Path folder, List<Path> files) {
    boolean ours = kind == FileKind.CACHE || kind.isOfParticipant();
    if (!folder.equals(plan.folder()) && (ours || files.size() > NAMED)) {
      return List.of(
          say(
              "        %s/ (files: %,d)",
              "        %s/（%,d ファイル）", plan.shown(folder), files.size()));
    }
    return files.stream().map(file -> "        " + plan.shown(file)).toList();
  }

  /**
   * The folder at the top of the project that holds a file; for a participant's, the one below
   * that.
   */
  private Path group(FileKind kind, Path file) {
    Path home = plan.folder();
    if (!file.startsWith(home) || file.getParent().equals(home)) {
      return file.getParent();
    }
    Path folder = home.relativize(file.getParent());
    return home.resolve(
        folder.subpath(0, Math.min(folder.getNameCount(), kind.isOfParticipant() ? 2 : 1)));
  }
}
