package org.ajimi.dictionary.formats;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.KeyedEnum;
import org.ajimi.core.OutputGuard;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionarySnapshot;

/** The formats of other tools in which a dictionary can be written. All are UTF-8 text. */
public enum DictionaryFormat implements KeyedEnum {
  MECAB("-mecab.csv"),
  SUDACHI("-sudachi.csv"),
  KUROMOJI("-kuromoji.txt"),
  SOLR("-synonyms.txt"),
  SKOS(".ttl");

  private final String ending;

  DictionaryFormat(String ending) {
    this.ending = ending;
  }

  public String label() {
    return switch (this) {
      case MECAB -> say("MeCab user dictionary", "MeCab のユーザー辞書");
      case SUDACHI -> say("Sudachi user dictionary", "Sudachi のユーザー辞書");
      case KUROMOJI -> say("kuromoji user dictionary", "kuromoji のユーザー辞書");
      case SOLR -> say("Solr synonyms", "Solr の同義語");
      case SKOS -> say("SKOS in Turtle", "SKOS（Turtle）");
    };
  }

  /** The usual name of the file. */
  public String fileName(DictionaryKind kind) {
    return kind.key() + ending;
  }

  public FormattedDictionary format(DictionarySnapshot snapshot, DictionaryKind kind) {
    var out = new FormattedDictionary();
    switch (this) {
      case MECAB -> MecabEntries.write(snapshot, out);
      case SUDACHI -> SudachiEntries.write(snapshot, out);
      case KUROMOJI -> KuromojiEntries.write(snapshot, out);
      case SOLR -> SolrRules.write(snapshot, out);
      case SKOS -> SkosConcepts.write(snapshot, kind, out);
    }
    return out;
  }

  /** The user must be shown the result's {@link FormattedDictionary#describeOmissions}. */
  public FormattedDictionary write(DictionarySnapshot snapshot, DictionaryKind kind, Path file) {
    OutputGuard.WITHOUT_INPUTS.check(file);
    FormattedDictionary formatted = format(snapshot, kind);
    AtomicFile.writeText(file, formatted.text());
    return formatted;
  }
}
