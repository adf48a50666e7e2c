package org.ajimi.corpus.search;

import java.util.List;
import java.util.Map;
import org.ajimi.project.Project;

/** What a project's dictionaries know that a search can use. It is offered as a service. */
public interface Glossary {
  /** For each of the words that has any, the other spellings that a curator has approved. */
  Map<String, List<String>> synonyms(Project project, List<String> words);
}
