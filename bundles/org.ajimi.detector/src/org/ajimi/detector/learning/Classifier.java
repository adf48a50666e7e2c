package org.ajimi.detector.learning;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.ajimi.core.KeyedEnum;
import org.ajimi.core.Problem;

/** The three classifiers of Oguni et al. (2018), and the built-in detector's. */
public enum Classifier implements KeyedEnum {
  MLP,
  SVM,
  FOREST,
  MONOTONE;

  public static final List<Classifier> PUBLISHED = List.of(MLP, SVM, FOREST);

  private static final int MOST_FOR_SVM = 20_000;

  /** An SVM's time grows with the square of the pairs, and one fit cannot be cancelled. */
  public void requireRoomFor(int pairs) {
    if (this == SVM && pairs > MOST_FOR_SVM) {
      throw Problem.of(
          "The SVM takes at most %,d pairs, and there are %,d. Choose mlp or forest.",
          "SVM で扱えるのは %,d 組までですが、%,d 組あります。mlp か forest を選んでください。", MOST_FOR_SVM, pairs);
    }
  }

  public String title() {
    return switch (this) {
      case FOREST -> say("Forest", "フォレスト");
      case MONOTONE -> say("Monotone", "単調モデル");
      case MLP, SVM -> name();
    };
  }

  public List<ObjectNode> grid() {
    return learner(0).grid();
  }

  ClassifierLearner learner(int features) {
    return switch (this) {
      case MLP -> new PerceptronLearner();
      case SVM -> new SvmLearner();
      case FOREST -> new ForestLearner();
      case MONOTONE -> new MonotoneLearner(features);
    };
  }
}
