package org.ajimi.corpus.search;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.ajimi.core.PostingTime;
import org.ajimi.core.Problem;
import org.ajimi.core.Recipe;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.SortedDocValuesField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.util.BytesRef;

/** How a recipe lies in the index, and the queries that find it there. One thread uses each. */
final class IndexDocuments {
  /**
   * Changes with anything here, in {@link SubstringGrams} or in {@link WordBounds}; indexes of
   * another layout are rebuilt.
   */
  static final int LAYOUT = 3;

  static final String TITLE = "title";
  static final String TEXT = "text";
  static final String AUTHOR = "author";
  static final String CATEGORY = "category";
  static final String POSTED = "posted";
  static final String REPORTS = "reports";
  static final String STEPS = "steps";
  static final String INGREDIENTS = "ingredients";
  private static final String ID = "id";
  private static final int MAX_WORDS = 100;

  private final FieldType positions = new FieldType();
  private final SubstringGrams title = new SubstringGrams();
  private final SubstringGrams text = new SubstringGrams();

  IndexDocuments() {
    positions.setIndexOptions(IndexOptions.DOCS_AND_FREQS_AND_POSITIONS);
    positions.setOmitNorms(true);
  }

  /** Valid until the next call. */
  Document of(Recipe recipe) {
    List<String> names = new ArrayList<>(List.of(recipe.title()));
    recipe.ingredients().forEach(line -> names.add(line.name()));
    List<String> sentences = new ArrayList<>(List.of(recipe.summary()));
    sentences.addAll(recipe.steps());
    var document = new Document();
    document.add(new Field(TITLE, title.of(List.of(recipe.title()), List.of()), positions));
    document.add(new Field(TEXT, text.of(names, sentences), positions));
    document.add(new StringField(ID, SubstringGrams.plain(recipe.id()), Field.Store.NO));
    addName(document, AUTHOR, recipe.author());
    addName(document, CATEGORY, recipe.category());
    recipe.posted().ifPresent(at -> document.add(new NumericDocValuesField(POSTED, at.millis())));
    recipe.reports().ifPresent(count -> document.add(new NumericDocValuesField(REPORTS, count)));
    document.add(new NumericDocValuesField(STEPS, recipe.steps().size()));
    document.add(new NumericDocValuesField(INGREDIENTS, recipe.ingredients().size()));
    return document;
  }

  private static void addName(Document document, String field, String name) {
    if (!name.isEmpty()) {
      document.add(new StringField(field, SubstringGrams.plain(name), Field.Store.NO));
      document.add(new SortedDocValuesField(field, new BytesRef(name)));
    }
  }

  /** The recipes that pass the filters and have each word in the field or as their id. */
  static Query matching(RecipeQuery query, String field) {
    if (query.words().size() > MAX_WORDS) {
      throw Problem.of("Search for at most %d words.", "検索語は %d 個までです。", MAX_WORDS);
    }
    var all = new BooleanQuery.Builder().add(new MatchAllDocsQuery(), Occur.FILTER);
    for (String word : query.words()) {
      var either = new BooleanQuery.Builder();
      either.add(new TermQuery(new Term(ID, word)), Occur.SHOULD);
      either.add(SearchTerm.anyOf(field, query.terms(word)), Occur.SHOULD);
      all.add(either.build(), Occur.FILTER);
    }
    requireName(all, AUTHOR, query.author());
    requireName(all, CATEGORY, query.category());
    if (query.from().isPresent() || query.to().isPresent()) {
      long first = query.from().map(IndexDocuments::start).orElse(Long.MIN_VALUE);
      long last = query.to().map(day -> start(day.plusDays(1)) - 1).orElse(Long.MAX_VALUE);
      all.add(NumericDocValuesField.newSlowRangeQuery(POSTED, first, last), Occur.FILTER);
    }
    if (query.minReports() > 0) {
      all.add(
          NumericDocValuesField.newSlowRangeQuery(REPORTS, query.minReports(), Long.MAX_VALUE),
          Occur.FILTER);
    }
    return all.build();
  }

  private static void requireName(BooleanQuery.Builder all, String field, String name) {
    if (!name.isBlank()) {
      all.add(new TermQuery(new Term(field, SubstringGrams.plain(name).strip())), Occur.FILTER);
    }
  }

  private static long start(LocalDate day) {
    return PostingTime.on(day).millis();
  }
}
