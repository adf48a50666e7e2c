package org.ajimi.corpus.search;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Terms;
import org.apache.lucene.search.ConstantScoreScorer;
import org.apache.lucene.search.ConstantScoreWeight;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.BitSetIterator;
import org.apache.lucene.util.FixedBitSet;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Matches the documents that have any of the phrases. A broad word such as 野菜 has hundreds, and as
 * clauses of Lucene's own they take several times as long, and may pass its limit of 1,024.
 */
@NonNullByDefault({}) // As in Query.
final class AnyPhraseQuery extends Query {
  private final String field;
  private final List<Phrase> phrases;

  AnyPhraseQuery(String field, List<Phrase> phrases) {
    this.field = field;
    this.phrases = phrases;
  }

  @Override
  public Weight createWeight(IndexSearcher searcher, ScoreMode mode, float boost) {
    return new ConstantScoreWeight(this, boost) {
      @Override
      public Scorer scorer(LeafReaderContext leaf) throws IOException {
        var found = new FixedBitSet(leaf.reader().maxDoc());
        var finder = new PhraseCollector(Terms.getTerms(leaf.reader(), field).iterator(), found);
        for (Phrase phrase : phrases) {
          finder.collect(phrase);
        }
        return new ConstantScoreScorer(
            this, score(), mode, new BitSetIterator(found, found.cardinality()));
      }

      @Override
      public boolean isCacheable(LeafReaderContext leaf) {
        return false;
      }
    };
  }

  @Override
  public void visit(QueryVisitor visitor) {
    visitor.visitLeaf(this);
  }

  @Override
  public String toString(String defaultField) {
    return field + ":" + phrases;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof AnyPhraseQuery that
        && field.equals(that.field)
        && phrases.equals(that.phrases);
  }

  @Override
  public int hashCode() {
    return 31 * field.hashCode() + phrases.hashCode();
  }
}
