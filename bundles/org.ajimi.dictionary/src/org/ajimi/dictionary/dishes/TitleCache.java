package org.ajimi.dictionary.dishes;

import static org.ajimi.core.Language.say;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.Parallel;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Block;
import org.ajimi.corpus.Corpus;

/** A file of titles for each block of the corpus, named by the block's stamp. */
final class TitleCache {
  private final Corpus corpus;
  private final Path folder;

  TitleCache(Corpus corpus) {
    this.corpus = corpus;
    folder = Folders.create(corpus.project().cache("titles"));
  }

  List<TitlePage> pages(List<Block> blocks, Progress progress) {
    List<Path> current = blocks.stream().map(this::path).toList();
    for (Path path : Folders.list(folder)) {
      if (!current.contains(path) && !AtomicFile.isBeingWritten(path)) {
        Folders.delete(path);
      }
    }
    progress.begin(
        say("Reading titles", "タイトルを読み込み中"), blocks.stream().mapToLong(Block::size).sum());
    List<TitlePage> pages = new ArrayList<>();
    try (var loads = new Parallel<TitlePage>(pages::add)) {
      for (Block block : blocks) {
        loads.submit(() -> cached(block, progress).orElseGet(() -> fetch(block, progress)));
      }
      loads.finish();
    }
    return pages;
  }

  /** Empty if the file is missing or cut short. */
  private Optional<TitlePage> cached(Block block, Progress progress) {
    ByteBuffer bytes;
    try {
      bytes = ByteBuffer.wrap(Files.readAllBytes(path(block)));
    } catch (IOException missing) {
      return Optional.empty();
    }
    int[] ends = new int[block.size()];
    int textBytes = bytes.capacity() - Integer.BYTES * ends.length;
    if (textBytes < 0
        || textBytes != Character.BYTES * bytes.getInt(Integer.BYTES * (ends.length - 1))) {
      return Optional.empty();
    }
    char[] text = new char[textBytes / Character.BYTES];
    bytes.asIntBuffer().get(ends);
    bytes.position(Integer.BYTES * ends.length).asCharBuffer().get(text);
    progress.advance(block.size());
    return Optional.of(new TitlePage(text, ends));
  }

  private TitlePage fetch(Block block, Progress progress) {
    var titles = new TitlePage.Builder();
    corpus.forEach(
        block.first(),
        block.first() + block.size(),
        progress,
        stored -> titles.add(stored.recipe().title()));
    TitlePage page = titles.build();
    var bytes =
        ByteBuffer.allocate(Integer.BYTES * page.size() + Character.BYTES * page.text().length);
    bytes.asIntBuffer().put(page.ends());
    bytes.position(Integer.BYTES * page.size()).asCharBuffer().put(page.text());
    AtomicFile.write(path(block), out -> out.write(bytes.array()));
    return page;
  }

  private Path path(Block block) {
    return folder.resolve("v1-" + block.number() + "-" + Long.toHexString(block.stamp()));
  }
}
