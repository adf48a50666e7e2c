package org.ajimi.duplicates;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.RecipePosting;
import org.ajimi.tables.Ids;

/** Goes between the ids that tables name recipes by and their numbers in the corpus. */
public final class RecipeIds {
  private final List<RecipePosting> postings;
  private final Map<String, Integer> numbers = new HashMap<>();

  public RecipeIds(Corpus corpus, Progress progress) {
    postings = RecipePostings.of(corpus, progress);
    for (int number = 0; number < postings.size(); number++) {
      numbers.put(postings.get(number).id(), number);
    }
  }

  /** A recipe's id, author and time. */
  public RecipePosting posting(int number) {
    return postings.get(number);
  }

  public int size() {
    return postings.size();
  }

  public boolean has(String id) {
    return numbers.containsKey(id);
  }

  public int number(String id) {
    Integer number = numbers.get(id);
    return number != null
        ? number
        : number(Ids.find(id, numbers::containsKey).orElseThrow(() -> Corpus.lacks(id)));
  }
}
