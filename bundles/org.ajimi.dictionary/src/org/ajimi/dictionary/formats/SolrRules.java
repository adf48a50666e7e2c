package org.ajimi.dictionary.formats;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.TermHierarchy;

/**
 * Writes synonyms for the query analyser of Solr, Elasticsearch or OpenSearch. The spellings of a
 * name are equivalent, the canonical form first. A broader term leads one way, to all under it.
 */
final class SolrRules {
  /** Lucene refuses a query of more than 1,024 clauses, and a query may have several words. */
  private static final int MAX_NARROWER = 250;

  private static final Pattern SPECIAL = Pattern.compile("[\\\\,#=]");

  private SolrRules() {}

  static void write(DictionarySnapshot dictionary, FormattedDictionary out) {
    out.header("# Spellings of one name, the canonical form first.");
    TermHierarchy hierarchy = dictionary.hierarchy();
    List<String> terms = hierarchy.terms();
    for (String term : terms) {
      List<String> group = dictionary.group(term);
      group.stream()
          .filter(name -> !hasWord(name))
          .forEach(
              name ->
                  out.omit(name, say("it has no letter or digit to search for", "検索できる文字がありません")));
      if (group.stream().anyMatch(SolrRules::hasWord)) {
        out.entry(list(group));
      }
    }
    out.header("# A broader term also finds what is under it. Use these rules on queries only.");
    for (String term : terms) {
      List<String> group = dictionary.group(term);
      List<String> under =
          hierarchy.descendants(term).stream()
              .flatMap(name -> dictionary.group(name).stream())
              .filter(SolrRules::hasWord)
              .toList();
      if (under.size() > MAX_NARROWER) {
        out.omit(
            term,
            say(
                "only its rule for narrower terms, which are too many for a query",
                "下位語が多すぎるため、下位語への規則のみ"));
      } else if (!under.isEmpty() && group.stream().anyMatch(SolrRules::hasWord)) {
        out.entry(
            list(group) + " => " + list(Stream.concat(group.stream(), under.stream()).toList()));
      }
    }
  }

  /** One name that the analyser wholly discards makes Lucene refuse the file. */
  private static boolean hasWord(String name) {
    return name.codePoints().anyMatch(Character::isLetterOrDigit);
  }

  private static String list(List<String> names) {
    return names.stream()
        .filter(SolrRules::hasWord)
        .distinct()
        .map(name -> SPECIAL.matcher(name).replaceAll("\\\\$0"))
        .collect(Collectors.joining(", "));
  }
}
