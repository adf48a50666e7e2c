package org.ajimi.purge;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.ajimi.core.Folders;
import org.ajimi.core.KeyedEnum;
import org.ajimi.core.Language;

/**
 * What a file is to a purge. A {@link PurgeParticipant} makes the kinds of its own files, as
 * constants. It is not given the common kinds, whose files the purge finds and treats itself.
 *
 * @param key its name in JSON
 * @param isClean whether such a file has nothing left to lose
 * @param purge takes the text out of such a file
 */
public record FileKind(
    String key,
    Treatment treatment,
    String english,
    String japanese,
    Predicate<Path> isClean,
    Consumer<Path> purge) {
  /** Holds no recipe text, so it is neither changed nor listed. */
  public static final FileKind KEPT = left("kept", "", "");

  static final FileKind CACHE = of("cache", Treatment.DELETED, "Caches", "キャッシュ");
  static final FileKind DRAFT = of("draft", Treatment.DELETED, "Half-written files", "書きかけのファイル");
  static final FileKind CHOSEN =
      of("chosen", Treatment.DELETED, "Your files that you chose to delete", "削除するよう指定したファイル");
  static final FileKind BACKUP =
      of("backup", Treatment.REWRITTEN, "Backups, which will still restore", "バックアップ（引き続き復元できます）");
  static final FileKind ANSWERS =
      of(
          "answers",
          Treatment.REWRITTEN,
          "Packages of answers, which will still merge",
          "回答のパッケージ（引き続き取り込めます）");
  static final FileKind OWN_LINK =
      left(
          "own_link",
          "Links and unreadable folders among Ajimi's own. The purge is unfinished until they are removed",
          "Ajimi のフォルダー内のリンクや読めないフォルダー。取り除くまで消去は完了しません");
  static final FileKind SOURCE =
      left("source", "Files that recipes were imported from", "レシピを取り込んだ元のファイル");
  static final FileKind PHOTO = left("photo", "Photos that recipes name", "レシピの写真");
  static final FileKind PACKAGE =
      left("package", "Packages of items, which hold recipes", "配布用のパッケージ（レシピを含みます）");
  static final FileKind COPY =
      left("copy", "Copies of the database, which hold recipes", "データベースのコピー（レシピを含みます）");
  static final FileKind FOREIGN =
      left("foreign", "Backups and answers of other projects", "別のプロジェクトのバックアップや回答");
  static final FileKind PROJECT =
      left("project", "Other projects, each to be purged by itself", "別のプロジェクト（個別に消去してください）");
  static final FileKind LINK = left("link", "Links, which are not followed", "リンク（リンク先は対象外）");
  static final FileKind UNKNOWN =
      left(
          "unknown",
          "Other files. Any exports, tasks and reports among them may hold recipes",
          "その他のファイル（書き出した表、タスク、レポートはレシピを含むことがあります）");

  /** Those that the purge deals with itself, in the order of its listing. */
  static final List<FileKind> COMMON =
      List.of(
          CACHE, DRAFT, CHOSEN, BACKUP, ANSWERS, OWN_LINK, SOURCE, PHOTO, PACKAGE, COPY, FOREIGN,
          PROJECT, LINK, UNKNOWN);

  /** What a purge does with it. */
  public enum Treatment implements KeyedEnum {
    DELETED,
    REWRITTEN,
    LEFT
  }

  public static FileKind deleted(String key, String english, String japanese) {
    return new FileKind(key, Treatment.DELETED, english, japanese, file -> false, Folders::delete);
  }

  private static FileKind left(String key, String english, String japanese) {
    return of(key, Treatment.LEFT, english, japanese);
  }

  private static FileKind of(String key, Treatment treatment, String english, String japanese) {
    return new FileKind(key, treatment, english, japanese, file -> false, file -> {});
  }

  boolean isOfParticipant() {
    return !COMMON.contains(this);
  }

  /** Whether such a file is left although it is known to hold recipes or their photos. */
  public boolean holdsRecipes() {
    return this == SOURCE || this == PHOTO || this == PACKAGE || this == COPY;
  }

  String title() {
    return Language.current().pick(english, japanese);
  }
}
