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
 * Beam search. Without a guard it chooses and stops as transformers does by default. Where the
 * guard requires a phrase, the best hypothesis that has it and the best that has begun it keep a
 * beam each, however unlikely they are (after Post and Vilar, 2018).
 */
final class BeamSearch extends DecodingStrategy {
  BeamSearch(DecodingSettings settings, Tokenizer tokenizer, DecodingGuard guard) {
    super(settings, tokenizer, guard);
  }

  @Override
  void step(List<List<TokenExtension>> extensions) {
    List<TokenExtension> ranked = new ArrayList<>();
    extensions.forEach(ranked::addAll);
    ranked.sort(Comparator.comparingDouble(TokenExtension::score).reversed());
    List<DecodingHypothesis> next = new ArrayList<>();
    int rank = 0;
    for (int i = 0; i < ranked.size() && next.size() < settings.width(); i++) {
      TokenExtension extension = ranked.get(i);
      if (extension.forced() || ends(extension) && rank >= settings.width()) {
        continue;
      }
      Optional<DecodingHypothesis> hypothesis = after(extension);
      if (hypothesis.isPresent()
          && (ends(extension) ? finish(hypothesis.get()) : next.add(hypothesis.get()))) {
        rank++;
      }
    }
    if (hypotheses.stream().anyMatch(hypothesis -> !hypothesis.required().isEmpty())) {
      next = withReserved(next, ranked);
    }
    outputs.subList(Math.min(outputs.size(), settings.width()), outputs.size()).clear();
    hypotheses = next.stream().anyMatch(this::canWin) ? next : List.of();
  }

  private boolean canWin(DecodingHypothesis hypothesis) {
    return outputs.size() < settings.width()
        || penalised(hypothesis.score()) > outputs.get(outputs.size() - 1).score();
  }

  private List<DecodingHypothesis> withReserved(
      List<DecodingHypothesis> likeliest, List<TokenExtension> ranked) {
    List<DecodingHypothesis> chosen = new ArrayList<>();
    List<TokenExtension> open =
        ranked.stream()
            .filter(extension -> !ends(extension) || requiredBefore(extension) == 0)
            .toList();
    // One that has the phrase ends when that is its best extension, or it would run on.
    for (TokenExtension extension : open) {
      if (requiredBefore(extension) == 0 && takes(extension, chosen)) {
        break;
      }
    }
    open.stream()
        .filter(TokenExtension::forced)
        .sorted(Comparator.comparingInt(this::requiredBefore))
        .flatMap(extension -> after(extension).stream())
        .findFirst()
        .ifPresent(chosen::add);
    Set<List<Integer>> seen = new HashSet<>();
    return Stream.concat(chosen.stream(), likeliest.stream())
        .filter(it -> seen.add(List.of(it.parent(), it.tokens()[it.tokens().length - 1])))
        .limit(settings.width())
        .toList();
  }

  private boolean takes(TokenExtension extension, List<DecodingHypothesis> chosen) {
    return after(extension)
        .filter(hypothesis -> ends(extension) ? finish(hypothesis) : chosen.add(hypothesis))
        .isPresent();
  }

  private int requiredBefore(TokenExtension extension) {
    return hypotheses.get(extension.parent()).required().length();
  }
}
