import com.atilika.kuromoji.ipadic.Tokenizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.core.KeywordAnalyzer;
import org.apache.lucene.analysis.ja.JapaneseTokenizer;
import org.apache.lucene.analysis.ja.dict.UserDictionary;
import org.apache.lucene.analysis.ja.tokenattributes.ReadingAttribute;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.analysis.synonym.SolrSynonymParser;
import org.apache.lucene.analysis.synonym.SynonymGraphFilter;
import org.apache.lucene.analysis.synonym.SynonymMap;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/**
 * Usage: lucene|atilika|solr TEXTS [EXPORT]. Prints a line for each line of TEXTS: its tokens, each
 * a surface and a reading, all parted by tabs. For solr, the tokens are the line's synonyms.
 */
public class LoadInJava {
  public static void main(String[] arguments) throws Exception {
    List<String> texts = Files.readAllLines(Path.of(arguments[1]));
    Path export = arguments.length > 2 ? Path.of(arguments[2]) : null;
    switch (arguments[0]) {
      case "atilika" -> atilika(texts, export);
      case "lucene" -> print(texts, kuromoji(export, false));
      default -> solr(texts, export);
    }
  }

  private static void atilika(List<String> texts, Path export) throws IOException {
    var builder = new Tokenizer.Builder();
    if (export != null) {
      builder.userDictionary(export.toString());
    }
    Tokenizer tokenizer = builder.build();
    for (String text : texts) {
      List<String> cells = new ArrayList<>();
      tokenizer.tokenize(text).forEach(t -> cells.add(t.getSurface() + "\t" + t.getReading()));
      System.out.println(String.join("\t", cells));
    }
  }

  private static Analyzer kuromoji(Path export, boolean discardPunctuation) throws IOException {
    UserDictionary user =
        export == null ? null : UserDictionary.open(Files.newBufferedReader(export));
    return new Analyzer() {
      @Override
      protected TokenStreamComponents createComponents(String field) {
        return new TokenStreamComponents(
            new JapaneseTokenizer(user, discardPunctuation, JapaneseTokenizer.Mode.NORMAL));
      }
    };
  }

  /** The rules must parse with the usual analysers. Whole names then show what they say. */
  private static void solr(List<String> texts, Path export) throws Exception {
    parse(export, new StandardAnalyzer());
    parse(export, kuromoji(null, true));
    SynonymMap map = parse(export, new KeywordAnalyzer());
    var whole = new KeywordAnalyzer();
    for (String text : texts) {
      print(new SynonymGraphFilter(whole.tokenStream("", text), map, false));
    }
  }

  private static SynonymMap parse(Path export, Analyzer analyzer) throws Exception {
    var parser = new SolrSynonymParser(true, true, analyzer);
    parser.parse(Files.newBufferedReader(export));
    return parser.build();
  }

  private static void print(List<String> texts, Analyzer analyzer) throws IOException {
    for (String text : texts) {
      print(analyzer.tokenStream("", text));
    }
  }

  private static void print(TokenStream tokens) throws IOException {
    List<String> cells = new ArrayList<>();
    try (tokens) {
      ReadingAttribute reading = tokens.getAttribute(ReadingAttribute.class);
      for (tokens.reset(); tokens.incrementToken(); ) {
        String surface = tokens.getAttribute(CharTermAttribute.class).toString();
        cells.add(surface + "\t" + (reading == null ? "" : reading.getReading()));
      }
      tokens.end();
    }
    System.out.println(String.join("\t", cells));
  }
}
