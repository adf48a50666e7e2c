package org.ajimi.neural.seq;

import java.util.List;
import org.ajimi.core.Progress;

/** What a {@link Trainer} teaches. */
public interface Lesson {
  /** An epoch's examples. They may differ between epochs, but not in number, nor between calls. */
  List<Example> examples(int epoch);

  List<Example> validation();

  /** Has the model write some texts, and scores them. */
  Curve.Review review(Decoder decoder, Progress progress);
}
