package org.ajimi.neural.seq;

import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;
import org.ajimi.neural.TorchScript;

/** Decodes one batch, token by token. A source leaves the batch as soon as its search is over. */
final class BatchDecoder {
  /** Extensions to fetch beyond those that a search needs, for the ones that rules will forbid. */
  private static final int SPARE = 12;

  private final TorchScript script;
  private final NDList weights;
  private final NDManager scope;
  private final PhraseStartTokens phraseStarts;
  private final List<DecodingStrategy> strategies;
  private NDList state;

  BatchDecoder(
      TorchScript script,
      NDList weights,
      NDManager scope,
      NDList state,
      List<DecodingStrategy> strategies,
      PhraseStartTokens phraseStarts) {
    this.script = script;
    this.weights = weights;
    this.scope = scope;
    this.state = state;
    this.strategies = new ArrayList<>(strategies);
    this.phraseStarts = phraseStarts;
  }

  void run(Progress progress) {
    for (int position = 0; !strategies.isEmpty(); position++) {
      int before = strategies.size();
      try (NDManager work = scope.newSubManager()) {
        step(work, position);
        dropFinished(work);
      }
      progress.advance(before - strategies.size());
    }
  }

  private void step(NDManager work, int position) {
    int width =
        strategies.stream().mapToInt(strategy -> strategy.hypotheses.size()).max().orElseThrow();
    long[] tokens = new long[strategies.size() * width];
    long[] parents = new long[tokens.length];
    long[] asked = new long[tokens.length * PhraseStartTokens.MOST_TOKENS];
    int[] forcedCounts = new int[tokens.length];
    for (int row = 0; row < tokens.length; row++) {
      List<DecodingHypothesis> hypotheses = strategies.get(row / width).hypotheses;
      DecodingHypothesis hypothesis = hypotheses.get(Math.min(row % width, hypotheses.size() - 1));
      tokens[row] =
          position == 0 ? phraseStarts.tokenizer().start() : hypothesis.tokens()[position - 1];
      parents[row] = hypothesis.parent();
      for (int token : phraseStarts.beginnings(hypothesis.required())) {
        asked[row * PhraseStartTokens.MOST_TOKENS + forcedCounts[row]++] = token;
      }
    }
    var grid = new Shape(strategies.size(), width);
    var rows =
        new NDList(
            work.create(tokens, grid),
            work.create(parents, grid),
            work.create(new long[] {position}),
            work.create(asked, new Shape(tokens.length, PhraseStartTokens.MOST_TOKENS)));
    int count = fetched(position);
    NDList results = script.call(work, "next", weights, state, rows, work.create(count));
    replaceState(results.subNDList(2));
    float[] scores = results.get(0).toFloatArray();
    long[] ids = results.get(1).toLongArray();
    for (int h = 0; h < strategies.size(); h++) {
      List<List<TokenExtension>> extensions = new ArrayList<>();
      for (DecodingHypothesis hypothesis : strategies.get(h).hypotheses) {
        int row = h * width + extensions.size();
        List<TokenExtension> own = new ArrayList<>();
        for (int i = 0; i < count + forcedCounts[row]; i++) {
          long token =
              i < count
                  ? ids[row * count + i]
                  : asked[row * PhraseStartTokens.MOST_TOKENS + i - count];
          own.add(
              new TokenExtension(
                  extensions.size(),
                  (int) token,
                  hypothesis.score() + scores[row * (count + PhraseStartTokens.MOST_TOKENS) + i],
                  i >= count));
        }
        extensions.add(own);
      }
      strategies.get(h).step(extensions);
    }
  }

  /** Repeat blocking forbids at most one token for each one so far; far fewer in a long text. */
  private int fetched(int position) {
    DecodingSettings settings = strategies.get(0).settings;
    int needed = settings.topK() > 0 ? settings.topK() : settings.width() + 1;
    int blocked = settings.noRepeat() > 0 ? Math.min(position, 2 * SPARE) : 0;
    return Math.min(phraseStarts.tokenizer().size(), needed + blocked + SPARE);
  }

  /** The last sources move into the places of finished ones, so that little is copied. */
  private void dropFinished(NDManager work) {
    int count =
        (int) strategies.stream().filter(strategy -> !strategy.hypotheses.isEmpty()).count();
    long[] holes = IntStream.range(0, count).filter(this::isOver).asLongStream().toArray();
    long[] movers =
        IntStream.range(count, strategies.size()).filter(i -> !isOver(i)).asLongStream().toArray();
    if (count > 0 && count < strategies.size()) {
      replaceState(
          script.call(
              work,
              "keep",
              state,
              new NDList(work.create(holes), work.create(movers)),
              work.create(count)));
    }
    for (int i = 0; i < holes.length; i++) {
      strategies.set((int) holes[i], strategies.get((int) movers[i]));
    }
    strategies.subList(count, strategies.size()).clear();
  }

  private boolean isOver(int place) {
    return strategies.get(place).hypotheses.isEmpty();
  }

  private void replaceState(NDList next) {
    state.close();
    next.attach(scope);
    state = next;
  }
}
