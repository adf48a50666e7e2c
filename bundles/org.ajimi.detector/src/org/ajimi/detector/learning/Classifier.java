package org.ajimi.detector.learning;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;

/** The three classifiers of Oguni et al. (2018). */
public enum Classifier {
  MLP,
  SVM,
  FOREST;

  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String title() {
    return this == FOREST ? say("Forest", "フォレスト") : name();
  }

  public List<ObjectNode> grid() {
    return learner().grid();
  }

  Learner learner() {
    return switch (this) {
      case MLP -> new PerceptronLearner();
      case SVM -> new SvmLearner();
      case FOREST -> new ForestLearner();
    };
  }
}
