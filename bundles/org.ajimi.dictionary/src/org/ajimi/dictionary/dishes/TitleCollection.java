package org.ajimi.dictionary.dishes;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusBlock;
import org.ajimi.corpus.CorpusVersion;

/** The titles of a corpus or a file, in memory and numbered from 0. */
public final class TitleCollection {
  private final List<TitlePage> pages;
  private final int[] firsts;

  private TitleCollection(List<TitlePage> pages) {
    this.pages = pages.stream().filter(page -> page.size() > 0).toList();
    firsts = new int[this.pages.size() + 1];
    for (int page = 0; page < this.pages.size(); page++) {
      firsts[page + 1] = firsts[page] + this.pages.get(page).size();
    }
  }

  public static TitleCollection of(List<String> titles) {
    var page = new TitlePage.Builder();
    titles.forEach(page::add);
    return new TitleCollection(List.of(page.build()));
  }

  /** The title column of a table. */
  public static TitleCollection read(Path file, Progress progress) {
    List<TitlePage.Builder> pages = new ArrayList<>(List.of(new TitlePage.Builder()));
    Consumer<TitlePage> collect =
        read -> {
          if (pages.get(pages.size() - 1).size() >= CorpusBlock.CAPACITY) {
            pages.add(new TitlePage.Builder());
          }
          pages.get(pages.size() - 1).addAll(read);
        };
    new TitleFile<>(file, false, (page, cells) -> page, collect).read(progress);
    return new TitleCollection(pages.stream().map(TitlePage.Builder::build).toList());
  }

  /** Numbered as the recipes are. They are kept in the cache, so only the first call is slow. */
  public static TitleCollection of(Corpus corpus, CorpusVersion version, Progress progress) {
    return new TitleCollection(new TitleCache(corpus).pages(version.blocks(), progress));
  }

  public int size() {
    return firsts[pages.size()];
  }

  public String get(int number) {
    int page = pageOf(number);
    return pages.get(page).title(number - firsts[page]);
  }

  int pageOf(int number) {
    int found = Arrays.binarySearch(firsts, number);
    return found >= 0 ? found : -found - 2;
  }

  List<TitlePage> pages() {
    return pages;
  }

  /** The number of the page's first title. */
  int first(int page) {
    return firsts[page];
  }
}
