package org.ajimi.neural.seq;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.ajimi.neural.tokens.Tokenizer;

/**
 * Top-k sampling. The random numbers depend on the seed and the source, not on the batch. A
 * hypothesis that would end without a required phrase writes the phrase instead.
 */
final class TopKSampling extends DecodingStrategy {
  private final SplittableRandom random;
  private final int end;

  /** The places of the hypotheses that are writing their required phrase. */
  private BitSet forced = new BitSet();

  TopKSampling(DecodingSettings settings, Tokenizer tokenizer, DecodingGuard guard, int[] source) {
    super(settings, tokenizer, guard);
    random = new SplittableRandom(settings.seed() * 1_000_003 + Arrays.hashCode(source));
    end = tokenizer.end();
  }

  @Override
  void step(List<List<TokenExtension>> extensions) {
    List<DecodingHypothesis> next = new ArrayList<>();
    var stillForced = new BitSet();
    int copies = hypotheses.get(0).tokens().length == 0 ? settings.width() : 1;
    for (int i = 0; i < extensions.size() * copies; i++) {
      for (TokenExtension extension : order(extensions.get(i / copies))) {
        Optional<DecodingHypothesis> hypothesis = after(extension);
        if (hypothesis.isPresent() && ends(extension) && finish(hypothesis.get())) {
          break;
        }
        if (hypothesis.isPresent() && !ends(extension)) {
          stillForced.set(
              next.size(), extension.forced() && !hypothesis.get().required().isEmpty());
          next.add(hypothesis.get());
          break;
        }
      }
    }
    hypotheses = next;
    forced = stillForced;
  }

  /** The order in which to try the extensions: a weighted shuffle of the top k, then the rest. */
  private List<TokenExtension> order(List<TokenExtension> extensions) {
    List<TokenExtension> free =
        extensions.stream().filter(extension -> !extension.forced()).toList();
    int k = Math.min(free.size(), settings.topK());
    // Sorting by log-probability plus Gumbel noise draws without replacement.
    double[] keys = new double[k];
    Arrays.setAll(
        keys,
        i ->
            Math.log(-Math.log(random.nextDouble()))
                - free.get(i).score() / settings.temperature());
    List<TokenExtension> order = new ArrayList<>();
    IntStream.range(0, k)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> keys[i]))
        .forEach(i -> order.add(free.get(i)));
    order.addAll(free.subList(k, free.size()));
    if (forced.get(extensions.get(0).parent()) || order.get(0).token() == end) {
      order.addAll(
          0,
          extensions.stream()
              .filter(TokenExtension::forced)
              .sorted(Comparator.comparingDouble(TokenExtension::score).reversed())
              .toList());
    }
    return order;
  }
}
