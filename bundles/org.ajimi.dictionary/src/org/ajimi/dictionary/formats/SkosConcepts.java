package org.ajimi.dictionary.formats;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.StringJoiner;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.TermHierarchy;
import org.ajimi.text.CharacterClasses;

/**
 * Writes a SKOS concept scheme in Turtle. Each canonical form and broader term is a concept, whose
 * IRI depends on its name alone. Readings are hidden labels in the language ja-Kana.
 */
final class SkosConcepts {
  private SkosConcepts() {}

  static void write(DictionarySnapshot dictionary, DictionaryKind kind, FormattedDictionary out) {
    String scheme = "<urn:ajimi:" + kind.key() + ">";
    out.header(
        String.join(
            "\n",
            "@prefix skos: <http://www.w3.org/2004/02/skos/core#> .",
            "@prefix owl: <http://www.w3.org/2002/07/owl#> .",
            "",
            scheme + " a skos:ConceptScheme ;",
            "  skos:prefLabel " + label(kind.key()) + " ;",
            "  owl:versionInfo \"" + dictionary.version() + "\" ."));
    TermHierarchy hierarchy = dictionary.hierarchy();
    for (String term : hierarchy.terms()) {
      var concept = new StringJoiner(" ;\n  skos:", "\n", " .");
      concept.add(iri(kind, term) + " a skos:Concept").add("inScheme " + scheme);
      concept.add("prefLabel " + label(term));
      List<String> group = dictionary.group(term);
      group.stream().skip(1).forEach(name -> concept.add("altLabel " + label(name)));
      group.stream()
          .flatMap(name -> dictionary.reading(name).stream())
          .distinct()
          .forEach(reading -> concept.add("hiddenLabel \"" + reading + "\"@ja-Kana"));
      concept.add(
          hierarchy
              .broader(term)
              .map(name -> "broader " + iri(kind, name))
              .orElse("topConceptOf " + scheme));
      hierarchy.narrower(term).forEach(name -> concept.add("narrower " + iri(kind, name)));
      out.entry(concept.toString());
    }
  }

  private static String label(String name) {
    String escaped = name.replace("\\", "\\\\").replace("\"", "\\\"");
    return '"' + escaped + (CharacterClasses.hasJapanese(name) ? "\"@ja" : "\"@en");
  }

  private static String iri(DictionaryKind kind, String name) {
    String encoded = URLEncoder.encode(DictionaryLine.key(name), StandardCharsets.UTF_8);
    return "<urn:ajimi:" + kind.key() + ":" + encoded.replace("+", "%20") + ">";
  }
}
