package org.ajimi.corpora;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.ajimi.core.Folders;

/** The folders in which a corpus's photos may have been unpacked, as paths from its own. */
record PhotoFolders(Path home, List<String> prefixes) {
  private static final Pattern SAFE = Pattern.compile("\\w[\\w.-]*(/\\w[\\w.-]*)*+");
  private static final Pattern NAMED = Pattern.compile("(?i).*(image|img|photo|画像|写真).*");

  /** The file's folder, those in it, and those beside it that are named for pictures. */
  static PhotoFolders around(Path file) {
    Path home = file.toAbsolutePath().normalize().getParent();
    List<String> prefixes = new ArrayList<>(List.of(""));
    folders(home).forEach(name -> prefixes.add(name + "/"));
    Path parent = home.getParent();
    if (parent != null && Files.isReadable(parent)) {
      folders(parent).stream()
          .filter(NAMED.asMatchPredicate())
          .forEach(name -> prefixes.add("../" + name + "/"));
    }
    return new PhotoFolders(home, prefixes);
  }

  private static List<String> folders(Path folder) {
    return Folders.list(folder).stream()
        .filter(Files::isDirectory)
        .map(inner -> inner.getFileName().toString())
        .limit(20)
        .toList();
  }

  /** The path from the corpus's folder to the first of these files that exists. */
  Optional<String> find(List<String> paths) {
    for (String path : paths) {
      boolean safe = path.length() < 200 && SAFE.matcher(path).matches();
      for (String prefix : safe ? prefixes : List.<String>of()) {
        if (home.resolve(prefix + path).toFile().isFile()) {
          return Optional.of(prefix + path);
        }
      }
    }
    return Optional.empty();
  }
}
