package org.ajimi.generation.tasks;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.generation.runs.Prompt;
import org.ajimi.text.Morpheme;
import org.ajimi.text.MorphologicalAnalyser;

/**
 * Swaps the dish, ingredients and nouns that a title takes from its recipe for those of other
 * titles, everywhere in the example. A model can then get them right only by copying, which a few
 * thousand real titles are too few to teach.
 */
final class NounSwaps {
  private final List<String> dishes;
  private final List<String> ingredients;
  private final List<String> summaryNouns;

  NounSwaps(List<Prompt> examples) {
    dishes = examples.stream().map(Prompt::dish).toList();
    ingredients = examples.stream().flatMap(NounSwaps::named).toList();
    summaryNouns = examples.stream().flatMap(NounSwaps::nounsFromSummary).toList();
  }

  private static Stream<String> named(Prompt prompt) {
    return prompt.ingredients().stream()
        .filter(
            name ->
                name.length() > 1
                    && prompt.reference().contains(name)
                    && !prompt.dish().contains(name));
  }

  /** The title's other nouns that the summary has too. */
  private static Stream<String> nounsFromSummary(Prompt prompt) {
    String own = prompt.dish() + String.join("", prompt.ingredients());
    return MorphologicalAnalyser.of(prompt.reference()).stream()
        .filter(word -> word.isNoun() && !word.is("名詞-形容動詞語幹") && !word.is("名詞-接尾"))
        .map(Morpheme::surface)
        .filter(
            noun -> noun.length() > 1 && prompt.summary().contains(noun) && !own.contains(noun));
  }

  Prompt vary(Prompt prompt, Random random) {
    Map<String, String> swaps = new HashMap<>();
    nounsFromSummary(prompt)
        .forEach(noun -> swaps.put(noun, summaryNouns.get(random.nextInt(summaryNouns.size()))));
    named(prompt)
        .forEach(name -> swaps.put(name, ingredients.get(random.nextInt(ingredients.size()))));
    if (prompt.reference().contains(prompt.dish())) {
      swaps.put(prompt.dish(), dishes.get(random.nextInt(dishes.size())));
    }
    if (swaps.isEmpty()) {
      return prompt;
    }
    Pattern longestFirst =
        Pattern.compile(
            swaps.keySet().stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|")));
    UnaryOperator<String> swap =
        text ->
            longestFirst
                .matcher(text)
                .replaceAll(
                    found -> Matcher.quoteReplacement(swaps.getOrDefault(found.group(), "")));
    return new Prompt(
        prompt.recipe(),
        swap.apply(prompt.dish()),
        prompt.ingredients().stream().map(swap).toList(),
        swap.apply(prompt.summary()),
        swap.apply(prompt.reference()));
  }
}
