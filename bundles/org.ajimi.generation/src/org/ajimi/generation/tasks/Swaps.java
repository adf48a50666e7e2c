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

/**
 * Swaps the dish and the ingredients that a title names for those of other titles, everywhere in
 * the example. A model can then get them right only by copying, which a few thousand real titles
 * are too few to teach.
 */
final class Swaps {
  private final List<String> dishes;
  private final List<String> ingredients;

  Swaps(List<Prompt> examples) {
    dishes = examples.stream().map(Prompt::dish).toList();
    ingredients = examples.stream().flatMap(Swaps::named).toList();
  }

  private static Stream<String> named(Prompt prompt) {
    return prompt.ingredients().stream()
        .filter(
            name ->
                name.length() > 1
                    && prompt.reference().contains(name)
                    && !prompt.dish().contains(name));
  }

  Prompt vary(Prompt prompt, Random random) {
    Map<String, String> swaps = new HashMap<>();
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
