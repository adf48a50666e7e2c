package org.ajimi.corpus.importing;

import java.nio.file.Path;
import java.util.List;

/** Files that one reader reads in one go. */
record Dataset(CorpusReader reader, List<Path> files) {
  boolean isPlain() {
    return reader instanceof PlainTableReader;
  }

  List<String> columns() {
    return reader.columns(files);
  }

  void read(RecipeSink sink) {
    reader.read(files, sink);
  }
}
