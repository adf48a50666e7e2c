package org.ajimi.photos;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.ajimi.core.Folders;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusBlock;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.project.CacheFile;
import org.ajimi.project.CacheInput;

/**
 * The photo files of one block of recipes. They are cached, so that a block that has not changed
 * costs only a look at each file's size and time.
 */
final class BlockFiles {
  private record Saved(String version, Map<Integer, PhotoFile> files) {}

  private final Corpus corpus;
  private final CorpusBlock block;
  private final Path folder;
  private final CacheFile cache;

  BlockFiles(Corpus corpus, CorpusBlock block) {
    this.corpus = corpus;
    this.block = block;
    folder = Folders.create(corpus.project().cache("photos"));
    cache = new CacheFile(folder.resolve("files-v2-" + block.number()));
  }

  /** By recipe. Advances by the block's size. */
  List<PhotoFile> look(Progress progress) {
    Saved saved = cache.read("", BlockFiles::read).orElse(new Saved("", Map.of()));
    String version = block.stamp() + " " + corpus.project().folder();
    Map<Integer, Path> paths = saved.version.equals(version) ? known(saved) : named(progress);
    progress.advance(block.size() - paths.size());
    List<PhotoFile> files =
        new ArrayList<>(paths.entrySet())
            .parallelStream()
                .map(
                    named -> {
                      progress.advance(1);
                      var before = Optional.ofNullable(saved.files.get(named.getKey()));
                      return PhotoFile.look(named.getKey(), named.getValue(), before);
                    })
                .toList();
    if (!saved.version.equals(version) || !files.equals(List.copyOf(saved.files.values()))) {
      write(version, files);
    }
    return files;
  }

  /** An import may point a recipe whose photo has gone at another folder, and keep the stamp. */
  private Map<Integer, Path> known(Saved saved) {
    Map<Integer, Path> paths = new TreeMap<>();
    saved.files.forEach((recipe, file) -> paths.put(recipe, file.path()));
    int[] gone =
        saved.files.values().stream()
            .filter(file -> !file.path().toFile().exists())
            .mapToInt(PhotoFile::recipe)
            .toArray();
    List<StoredRecipe> recipes = corpus.get(gone);
    for (int i = 0; i < gone.length; i++) {
      int recipe = gone[i];
      corpus.photo(recipes.get(i)).ifPresent(path -> paths.put(recipe, path));
    }
    return paths;
  }

  private Map<Integer, Path> named(Progress progress) {
    Map<Integer, Path> paths = new TreeMap<>();
    var next = new AtomicInteger(block.first());
    corpus.forEachIn(
        block,
        Progress.quiet(progress),
        stored -> {
          int recipe = next.getAndIncrement();
          corpus.photo(stored).ifPresent(path -> paths.put(recipe, path));
        });
    return paths;
  }

  private static Saved read(CacheInput in) throws IOException {
    var saved = new Saved(in.text(), new LinkedHashMap<>());
    for (int left = in.nextInt(); left > 0; left--) {
      PhotoFile photo = PhotoFile.read(in);
      saved.files.put(photo.recipe(), photo);
    }
    return saved;
  }

  private void write(String version, List<PhotoFile> files) {
    cache.write(
        "",
        out -> {
          out.putText(version);
          out.putInt(files.size());
          for (PhotoFile photo : files) {
            photo.write(out);
          }
        });
    Folders.delete(folder.resolve("files-v1-" + block.number() + ".gz"));
  }
}
