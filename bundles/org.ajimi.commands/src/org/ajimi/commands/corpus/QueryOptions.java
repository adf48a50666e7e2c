package org.ajimi.commands.corpus;

import java.util.ArrayList;
import java.util.List;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.Dates;
import org.ajimi.corpus.search.RecipeQuery;
import org.ajimi.corpus.search.RecipeQuery.Order;
import org.ajimi.dictionary.DictionaryGlossary;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The words and filters that choose recipes. */
final class QueryOptions {
  @Parameters(
      arity = "0..*",
      paramLabel = "TEXT",
      description = "Words that must all occur in the title, summary, ingredients or steps.")
  List<String> words = new ArrayList<>();

  @Option(names = "--author", paramLabel = "NAME", description = "Only this author's recipes.")
  String author = "";

  @Option(names = "--category", paramLabel = "NAME", description = "Only this category.")
  String category = "";

  @Option(names = "--dish", paramLabel = "NAME", description = "Only titles that name this dish.")
  String dish = "";

  @Option(names = "--from", paramLabel = "DATE", description = "Posted on this day or later.")
  String from = "";

  @Option(names = "--to", paramLabel = "DATE", description = "Posted on this day or earlier.")
  String to = "";

  @Option(names = "--min-reports", paramLabel = "N", description = "At least so many reports.")
  int minReports;

  @Option(names = "--no-synonyms", description = "Ignore the approved synonyms of ingredients.")
  boolean literal;

  RecipeQuery query(Corpus corpus, Order order, Terminal terminal) {
    var glossary = new DictionaryGlossary();
    RecipeQuery query = literal ? typed(order) : typed(order).widened(glossary, corpus.project());
    if (!query.synonyms().isEmpty()) {
      terminal.message(query.describeSynonyms());
    }
    return dish.isBlank()
        ? query
        : query.among(glossary.dishes(corpus, corpus.version()).recipes(dish, terminal.progress()));
  }

  private RecipeQuery typed(Order order) {
    return new RecipeQuery(
        String.join(" ", words),
        author,
        category,
        Dates.firstDay(from),
        Dates.lastDay(to),
        minReports,
        order);
  }
}
