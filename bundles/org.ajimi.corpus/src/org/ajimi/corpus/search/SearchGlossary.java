package org.ajimi.corpus.search;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.ajimi.core.NamedCount;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.project.Project;

/** What a project's dictionaries know that a search can use. It is offered as a service. */
public interface SearchGlossary {

  /**
   * A dish that has others under it.
   *
   * @param depth 0 for one that is under no other
   * @param recipes how many have it or a dish under it
   */
  record Kind(String name, int depth, int recipes) {}

  /**
   * What the dictionaries say of a word.
   *
   * @param names those that serve as well as the word
   * @param otherFoods longer names that contain one of those but are something else, as もち米 is no 餅
   * @param warnings one for each dictionary that could not be read
   */
  record Synonyms(List<String> names, List<String> otherFoods, List<String> warnings) {
    public static final Synonyms NONE = new Synonyms(List.of(), List.of(), List.of());
  }

  /** The dishes of one version of a corpus, as the dictionary stands at each call. */
  interface Dishes {
    /** Those that occur among the recipes of these numbers, the commonest first. */
    List<NamedCount> all(BitSet among, Progress progress);

    /** The numbers of the recipes whose title names this dish, in any of its spellings. */
    BitSet recipes(String dish, Progress progress);

    /**
     * The tree of the kinds among these recipes, each before those under it, the commonest first.
     */
    List<Kind> kinds(BitSet among, Progress progress);

    /** The numbers of the recipes whose dish is this one, or under it at any depth. */
    BitSet recipesOfKind(String kind, Progress progress);
  }

  /**
   * For each of the words that has any, the other names that the dictionaries give it. Neighbours
   * that make up one name, as "spring" and "onion" do, each get that name's.
   */
  Map<String, Synonyms> synonyms(Project project, List<String> words);

  /** Costs nothing until it is asked. Any thread may ask. */
  Dishes dishes(Corpus corpus, CorpusVersion version);
}
