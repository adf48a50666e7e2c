package org.ajimi.dictionary.ingredients;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.ajimi.core.Problem;
import org.ajimi.dictionary.DictionaryImport;
import org.ajimi.dictionary.DictionaryLayout;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.DictionaryRows;
import org.ajimi.dictionary.DictionarySnapshot;

/**
 * Groups of synonyms to score clusters against. A name may be in several.
 *
 * @param problems a message for each row that was left out
 */
public record ReferenceSynonyms(List<List<String>> groups, List<String> problems) {
  /** A table with one group a row; or else a dictionary. */
  public static ReferenceSynonyms read(Path file, DictionaryLayout layout) {
    var rows = DictionaryRows.read(file, layout);
    Collection<List<String>> groups = rows.groups();
    List<String> problems = rows.unreadable();
    if (groups.isEmpty()) {
      var sound = new DictionaryImport(rows, DictionarySnapshot.EMPTY, false);
      groups = sound.outcome().groups().values();
      problems = sound.problems();
    }
    if (groups.stream().noneMatch(group -> group.size() > 1)) {
      throw Problem.of(
              "no two names are synonyms. List each group under \"words\", separated by commas.%s",
              "同義語が 1 組もありません。「words」列にグループごとにカンマ区切りで並べてください。%s",
              problems.stream().map("\n"::concat).collect(Collectors.joining()))
          .in(file);
    }
    return new ReferenceSynonyms(
        groups.stream().map(g -> g.stream().map(DictionaryLine::key).distinct().toList()).toList(),
        problems);
  }
}
