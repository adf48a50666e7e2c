package org.ajimi.neural.seq;

import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;
import org.ajimi.neural.Script;

/** Decodes one batch, token by token. A source leaves the batch as soon as its search is over. */
final class Sweep {
  /** Moves to fetch beyond those that a search needs, for the ones that rules will forbid. */
  private static final int SPARE = 12;

  private final Script script;
  private final NDList weights;
  private final NDManager scope;
  private final Spelling spelling;
  private final List<Hunt> hunts;
  private NDList state;

  Sweep(
      Script script,
      NDList weights,
      NDManager scope,
      NDList state,
      List<Hunt> hunts,
      Spelling spelling) {
    this.script = script;
    this.weights = weights;
    this.scope = scope;
    this.state = state;
    this.hunts = new ArrayList<>(hunts);
    this.spelling = spelling;
  }

  void run(Progress progress) {
    for (int position = 0; !hunts.isEmpty(); position++) {
      int before = hunts.size();
      try (NDManager work = scope.newSubManager()) {
        step(work, position);
        dropFinished(work);
      }
      progress.advance(before - hunts.size());
    }
  }

  private void step(NDManager work, int position) {
    int width = hunts.stream().mapToInt(hunt -> hunt.drafts.size()).max().orElseThrow();
    long[] tokens = new long[hunts.size() * width];
    long[] parents = new long[tokens.length];
    long[] asked = new long[tokens.length * Spelling.WAYS];
    int[] ways = new int[tokens.length];
    for (int row = 0; row < tokens.length; row++) {
      List<Draft> drafts = hunts.get(row / width).drafts;
      Draft draft = drafts.get(Math.min(row % width, drafts.size() - 1));
      tokens[row] = position == 0 ? spelling.tokenizer().start() : draft.tokens()[position - 1];
      parents[row] = draft.parent();
      for (int token : spelling.beginnings(draft.owed())) {
        asked[row * Spelling.WAYS + ways[row]++] = token;
      }
    }
    var grid = new Shape(hunts.size(), width);
    var rows =
        new NDList(
            work.create(tokens, grid),
            work.create(parents, grid),
            work.create(new long[] {position}),
            work.create(asked, new Shape(tokens.length, Spelling.WAYS)));
    int count = fetched(position);
    NDList results = script.call(work, "next", weights, state, rows, work.create(count));
    replaceState(results.subNDList(2));
    float[] scores = results.get(0).toFloatArray();
    long[] ids = results.get(1).toLongArray();
    for (int h = 0; h < hunts.size(); h++) {
      List<List<Move>> moves = new ArrayList<>();
      for (Draft draft : hunts.get(h).drafts) {
        int row = h * width + moves.size();
        List<Move> own = new ArrayList<>();
        for (int i = 0; i < count + ways[row]; i++) {
          long token = i < count ? ids[row * count + i] : asked[row * Spelling.WAYS + i - count];
          own.add(
              new Move(
                  moves.size(),
                  (int) token,
                  draft.score() + scores[row * (count + Spelling.WAYS) + i],
                  i >= count));
        }
        moves.add(own);
      }
      hunts.get(h).step(moves);
    }
  }

  /**
   * Repeat blocking forbids at most one token for each that a draft has; far fewer in a long text.
   */
  private int fetched(int position) {
    Search search = hunts.get(0).search;
    int needed = search.topK() > 0 ? search.topK() : search.width() + 1;
    int blocked = search.noRepeat() > 0 ? Math.min(position, 2 * SPARE) : 0;
    return Math.min(spelling.tokenizer().size(), needed + blocked + SPARE);
  }

  /** The last sources move into the places of finished ones, so that little is copied. */
  private void dropFinished(NDManager work) {
    int count = (int) hunts.stream().filter(hunt -> !hunt.drafts.isEmpty()).count();
    long[] holes = IntStream.range(0, count).filter(this::isOver).asLongStream().toArray();
    long[] movers =
        IntStream.range(count, hunts.size()).filter(i -> !isOver(i)).asLongStream().toArray();
    if (count > 0 && count < hunts.size()) {
      replaceState(
          script.call(
              work,
              "keep",
              state,
              new NDList(work.create(holes), work.create(movers)),
              work.create(count)));
    }
    for (int i = 0; i < holes.length; i++) {
      hunts.set((int) holes[i], hunts.get((int) movers[i]));
    }
    hunts.subList(count, hunts.size()).clear();
  }

  private boolean isOver(int place) {
    return hunts.get(place).drafts.isEmpty();
  }

  private void replaceState(NDList next) {
    state.close();
    next.attach(scope);
    state = next;
  }
}
