package org.ajimi.photos;

import static org.ajimi.core.Language.say;
import static org.apache.lucene.index.VectorSimilarityFunction.EUCLIDEAN;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.Folders;
import org.ajimi.core.Io;
import org.ajimi.core.Progress;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.KnnByteVectorField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.LogDocMergePolicy;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.KnnByteVectorQuery;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;

/**
 * Lucene's graph over the sketches of a store's vectors. Documents are added by one thread and
 * never deleted or reordered, so a document's number is its vector's.
 */
final class SketchIndex implements Closeable {
  /** Held so that its level lasts. Lucene's notes on the Java version are not for users. */
  private static final Logger LOG = Logger.getLogger("org.apache.lucene");

  private static final String SKETCH = "sketch";
  private static final String HISTORY = "history";

  /** How many vectors are added between commits. */
  private static final int SEGMENT = 262_144;

  /** Merging builds a graph anew and cannot be cancelled, so only small segments are merged. */
  private static final int MERGED = 4096;

  private final DirectoryReader reader;
  private final IndexSearcher searcher;

  /** Adds the vectors that the graph lacks. One that is damaged is built again. */
  static SketchIndex of(Path folder, VectorStore store, Progress progress) throws IOException {
    LOG.setLevel(Level.SEVERE);
    try {
      return new SketchIndex(folder, store, progress);
    } catch (IOException damaged) {
      Folders.delete(folder);
      return new SketchIndex(folder, store, progress);
    }
  }

  private SketchIndex(Path folder, VectorStore store, Progress progress) throws IOException {
    Directory directory = FSDirectory.open(folder);
    extend(
        directory,
        DirectoryReader.indexExists(directory) ? held(directory, store) : 0,
        store,
        progress);
    reader = DirectoryReader.open(directory);
    searcher = new IndexSearcher(reader);
  }

  private static int held(Directory directory, VectorStore store) throws IOException {
    try (var old = DirectoryReader.open(directory)) {
      for (LeafReaderContext leaf : old.leaves()) {
        leaf.reader().checkIntegrity();
      }
      if (!digestOfFirst(store, old.maxDoc()).equals(old.getIndexCommit().getUserData())) {
        throw new IOException("The graph is of other vectors");
      }
      return old.maxDoc();
    }
  }

  private static Map<String, String> digestOfFirst(VectorStore store, int count) {
    return Map.of(HISTORY, String.valueOf(store.digestOfFirst(count)));
  }

  private static void extend(Directory directory, int held, VectorStore store, Progress progress)
      throws IOException {
    var merges = new LogDocMergePolicy();
    merges.setMaxMergeDocs(MERGED);
    var config =
        new IndexWriterConfig(null)
            .setMergePolicy(merges)
            .setMergeScheduler(new SerialMergeScheduler())
            .setRAMBufferSizeMB(512)
            .setCommitOnClose(false);
    progress.begin(say("Indexing photos", "写真の索引を作成中"), store.size() - held);
    try (var writer = new IndexWriter(directory, config)) {
      for (int number = held; number < store.size(); number++) {
        var document = new Document();
        store
            .get(store.digest(number))
            .map(vector -> new KnnByteVectorField(SKETCH, vector.sketch(), EUCLIDEAN))
            .ifPresent(document::add);
        writer.addDocument(document);
        if (number + 1 == store.size() || (number + 1 - held) % SEGMENT == 0) {
          writer.setLiveCommitData(digestOfFirst(store, number + 1).entrySet());
          writer.commit();
        }
        progress.advance(1);
      }
    }
  }

  /** The numbers of vectors near this one, in a rough order. Any thread may call it. */
  IntStream near(PhotoVector vector, int count) {
    var query = new KnnByteVectorQuery(SKETCH, vector.sketch(), count);
    var found = Io.callUnchecked(() -> searcher.search(query, count));
    return Stream.of(found.scoreDocs).mapToInt(hit -> hit.doc);
  }

  @Override
  public void close() throws IOException {
    reader.close();
    reader.directory().close();
  }
}
