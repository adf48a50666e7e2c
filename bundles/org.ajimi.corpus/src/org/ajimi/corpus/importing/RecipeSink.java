package org.ajimi.corpus.importing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;

/** Where a {@link CorpusReader} puts what it reads, from the thread that called it. */
public interface RecipeSink {
  /**
   * Takes one recipe. A preview ends the reading from here, once it has enough.
   *
   * @param file what a problem names, and where the path of the recipe's photo starts
   * @param row counted from 1
   * @param recipe is called later, on any thread. A Problem that it throws rejects this row alone
   */
  void add(Path file, long row, Supplier<ObjectNode> recipe);

  /** Reports a row that gives no recipe. The problem should name its file and row. */
  void reject(Problem problem);

  /** Tells the user something that is no fault, such as which tables were left out. */
  void note(String text);

  Progress progress();

  /** Whether only the first recipes are wanted, and quickly, even if they lack some parts. */
  boolean isPreview();

  /** Opens a new working file, which goes when it is closed. Not for a preview. */
  FileChannel spill();
}
