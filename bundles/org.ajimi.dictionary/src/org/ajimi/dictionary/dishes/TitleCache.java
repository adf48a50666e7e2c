package org.ajimi.dictionary.dishes;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.OrderedParallelTasks;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusBlock;
import org.ajimi.project.CacheFile;

/** A file of titles for each block of the corpus, named by the block's stamp. */
final class TitleCache {
  private final Corpus corpus;
  private final Path folder;

  TitleCache(Corpus corpus) {
    this.corpus = corpus;
    folder = Folders.create(corpus.project().cache("titles"));
  }

  List<TitlePage> pages(List<CorpusBlock> blocks, Progress progress) {
    List<Path> current = blocks.stream().map(this::path).toList();
    for (Path path : Folders.list(folder)) {
      if (!current.contains(path) && !AtomicFile.isBeingWritten(path)) {
        corpus.project().deleteCached(path);
      }
    }
    progress.begin(
        say("Reading titles", "タイトルを読み込み中"), blocks.stream().mapToLong(CorpusBlock::size).sum());
    List<TitlePage> pages = new ArrayList<>();
    try (var loads = new OrderedParallelTasks<TitlePage>(pages::add)) {
      for (CorpusBlock block : blocks) {
        loads.submit(() -> cached(block, progress).orElseGet(() -> fetch(block, progress)));
      }
      loads.finish();
    }
    return pages;
  }

  /** Empty if the file is missing or damaged. */
  private Optional<TitlePage> cached(CorpusBlock block, Progress progress) {
    Optional<TitlePage> page =
        new CacheFile(path(block)).read("", in -> new TitlePage(in.chars(), in.ints()));
    page.ifPresent(found -> progress.advance(block.size()));
    return page;
  }

  private TitlePage fetch(CorpusBlock block, Progress progress) {
    var titles = new TitlePage.Builder();
    corpus.forEachIn(block, progress, stored -> titles.add(stored.recipe().title()));
    TitlePage page = titles.build();
    new CacheFile(path(block))
        .write(
            "",
            out -> {
              out.putChars(page.text());
              out.putInts(page.ends());
            });
    return page;
  }

  private Path path(CorpusBlock block) {
    return folder.resolve("v2-" + block.number() + "-" + Long.toHexString(block.stamp()));
  }
}
