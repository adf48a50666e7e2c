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

  /** The dishes of one version of a corpus, as the dictionary stands at each call. */
  interface Dishes {
    /** Those that occur, the commonest first. */
    List<NamedCount> all(Progress progress);

    /** The numbers of the recipes whose title names this dish, in any of its spellings. */
    BitSet recipes(String dish, Progress progress);
  }

  /** For each of the words that has any, the other spellings that a curator has approved. */
  Map<String, List<String>> synonyms(Project project, List<String> words);

  /** Costs nothing until it is asked. Any thread may ask. */
  Dishes dishes(Corpus corpus, CorpusVersion version);
}
