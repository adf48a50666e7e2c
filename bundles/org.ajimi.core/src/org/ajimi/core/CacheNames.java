package org.ajimi.core;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Tells what Ajimi wrote in a project's cache folder from what a user keeps there. The caches of
 * Ajimi's own bundles are known by their names, in every version. Any other lies in {@link
 * #OTHERS}.
 */
public final class CacheNames {
  /** Everything in this folder is a cache. */
  private static final String OTHERS = "ajimi-bundles";

  private static final String INDEX =
      "( /(_[0-9a-z]+(_\\w+)?\\.(cf[es]|si|fd[tmx]|fnm|ti[mp]|tm[dp]|doc|pos|pay|psm|nv[dm]|dv[dm]"
          + "|kd[dim]|ve[cmx]|vemf|liv) | (pending_)?segments_[0-9a-z]+ | write\\.lock | checksums) )?";

  private static final Pattern BUILT_IN =
      Pattern.compile(
          """
            ( (grams|readings|words|postings|cooking)(-added|-matches|-terms)? | scan | copies | common-words | picking
              | ingredients-(guarded|published) | (dishes|ingredients)-synonyms )-v\\d+\\.bin
          | (dishes|ingredients)( \\.lock | -history(/(UNDO|REDO)-\\d{9}(\\.bin)?)? )
          | import-spill(/\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12})?
          | studies | copy-decisions\\.lock
          | titles(/v\\d+-\\d+-\\p{XDigit}+)?
          | search(/v\\d+-\\d+-\\p{XDigit}+ %1$s)?
          | photos( /files-v\\d+-\\d+(\\.gz)?
                  | /v\\d+-\\p{XDigit}+( /(keys|vectors|links|lock) | /graph %1$s )? )?
          """
              .formatted(INDEX),
          Pattern.COMMENTS | Pattern.CASE_INSENSITIVE);

  private CacheNames() {}

  /** Where the cache of this name lies. Its parent folder is created. */
  public static Path place(Path cache, String name) {
    boolean builtIn = name.isEmpty() || BUILT_IN.matcher(name).matches();
    return Folders.create(builtIn ? cache : cache.resolve(OTHERS)).resolve(name);
  }

  /** The name is a path from the cache folder, with slashes. */
  public static boolean isOwn(String name) {
    return BUILT_IN.matcher(name).matches() || (name + "/").startsWith(OTHERS + "/");
  }

  /**
   * Deletes Ajimi's files at or under a path within the cache folder, and the folders of Ajimi's
   * that are then empty. The user's files stay, and so do links and whatever is to be kept.
   */
  public static void delete(Path cache, Path path, Predicate<Path> kept) {
    if (Files.isSymbolicLink(path)) {
      return;
    }
    boolean folder = Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
    if (AtomicFile.isDraft(path)) {
      Folders.delete(path);
    } else if (isOwn(ProjectFiles.name(cache, path))) {
      if (folder) {
        Folders.list(path).forEach(entry -> delete(cache, entry, kept));
      }
      if (!kept.test(path) && (!folder || Folders.list(path).isEmpty())) {
        Folders.delete(path);
      }
    }
  }
}
