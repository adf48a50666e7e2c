package org.ajimi.neural.seq;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ajimi.neural.tokens.Tokenizer;

/**
 * Beam search. Without a guard it chooses and stops as transformers does by default. Where the text
 * owes a phrase, the best draft that has said it and the best that is saying it keep a beam each,
 * however unlikely they are (after Post and Vilar, 2018).
 */
final class BeamHunt extends Hunt {
  BeamHunt(Search search, Tokenizer tokenizer, Guard guard) {
    super(search, tokenizer, guard);
  }

  @Override
  void step(List<List<Move>> moves) {
    List<Move> ranked = new ArrayList<>();
    moves.forEach(ranked::addAll);
    ranked.sort(Comparator.comparingDouble(Move::score).reversed());
    List<Draft> next = new ArrayList<>();
    int rank = 0;
    for (int i = 0; i < ranked.size() && next.size() < search.width(); i++) {
      Move move = ranked.get(i);
      if (move.paying() || ends(move) && rank >= search.width()) {
        continue;
      }
      Optional<Draft> draft = after(move);
      if (draft.isPresent() && (ends(move) ? finish(draft.get()) : next.add(draft.get()))) {
        rank++;
      }
    }
    if (drafts.stream().anyMatch(draft -> !draft.owed().isEmpty())) {
      next = withReserved(next, ranked);
    }
    outputs.subList(Math.min(outputs.size(), search.width()), outputs.size()).clear();
    drafts = next.stream().anyMatch(this::canWin) ? next : List.of();
  }

  private boolean canWin(Draft draft) {
    return outputs.size() < search.width()
        || penalised(draft.score()) > outputs.get(outputs.size() - 1).score();
  }

  private List<Draft> withReserved(List<Draft> likeliest, List<Move> ranked) {
    List<Draft> chosen = new ArrayList<>();
    List<Move> open = ranked.stream().filter(move -> !ends(move) || owedBefore(move) == 0).toList();
    // The draft that has paid ends when that is its best move, or it would ramble on.
    for (Move move : open) {
      if (owedBefore(move) == 0 && takes(move, chosen)) {
        break;
      }
    }
    open.stream()
        .filter(Move::paying)
        .sorted(Comparator.comparingInt(this::owedBefore))
        .flatMap(move -> after(move).stream())
        .findFirst()
        .ifPresent(chosen::add);
    Set<List<Integer>> seen = new HashSet<>();
    return Stream.concat(chosen.stream(), likeliest.stream())
        .filter(
            draft -> seen.add(List.of(draft.parent(), draft.tokens()[draft.tokens().length - 1])))
        .limit(search.width())
        .toList();
  }

  private boolean takes(Move move, List<Draft> chosen) {
    return after(move).filter(draft -> ends(move) ? finish(draft) : chosen.add(draft)).isPresent();
  }

  private int owedBefore(Move move) {
    return drafts.get(move.draft()).owed().length();
  }
}
