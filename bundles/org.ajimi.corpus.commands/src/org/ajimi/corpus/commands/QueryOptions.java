package org.ajimi.corpus.commands;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.DateParser;
import org.ajimi.corpus.search.RecipeQuery;
import org.ajimi.corpus.search.RecipeQuery.Order;
import org.ajimi.corpus.search.SearchGlossary;
import org.ajimi.dictionary.search.DictionaryGlossary;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The words and filters that choose recipes. */
final class QueryOptions {
  @Parameters(
      arity = "0..*",
      paramLabel = "TEXT",
      description = {
        "Words that must all occur in the title, summary, ingredients or steps.",
        "タイトル、紹介文、材料、作り方のどこかにすべて含まれる語。"
      })
  List<String> words = new ArrayList<>();

  @Option(
      names = "--author",
      paramLabel = "NAME",
      description = {"Only this author's recipes.", "この投稿者のレシピに絞ります。"})
  String author = "";

  @Option(
      names = "--category",
      paramLabel = "NAME",
      description = {"Only this category.", "このカテゴリに絞ります。"})
  String category = "";

  @Option(
      names = "--dish",
      paramLabel = "NAME",
      description = {"Only titles that name this dish.", "タイトルの料理名がこれであるものに絞ります。"})
  String dish = "";

  @Option(
      names = "--kind",
      paramLabel = "NAME",
      description = {
        "Only titles whose dish is of this kind, at any depth.",
        "タイトルの料理がこの種類（下位を含む）であるものに絞ります。"
      })
  String kind = "";

  @Option(
      names = "--from",
      paramLabel = "DATE",
      description = {"Posted on this day or later.", "この日以降の投稿に絞ります。"})
  String from = "";

  @Option(
      names = "--to",
      paramLabel = "DATE",
      description = {"Posted on this day or earlier.", "この日以前の投稿に絞ります。"})
  String to = "";

  @Option(
      names = "--min-reports",
      paramLabel = "N",
      description = {"At least so many reports.", "つくれぽ数の下限。"})
  int minReports;

  @Option(
      names = "--no-synonyms",
      description = {"Ignore the dictionaries' other names for the words.", "辞書の同義語や下位語を使いません。"})
  boolean literal;

  @Option(
      names = "--exact",
      description = {
        "Find the words only as typed: no synonym, other kana, dash or accent.",
        "入力どおりの語だけを探します。同義語も、仮名や記号の違いも認めません。"
      })
  boolean exact;

  RecipeQuery query(Corpus corpus, Order order, Terminal terminal) {
    var glossary = new DictionaryGlossary();
    RecipeQuery typed = exact ? typed(order).asTyped() : typed(order);
    RecipeQuery query = literal ? typed : typed.widened(glossary, corpus.project());
    query.warnings().forEach(terminal::message);
    String synonyms = query.describeSynonyms();
    if (!synonyms.isEmpty()) {
      terminal.message(synonyms);
    }
    if (dish.isBlank() && kind.isBlank()) {
      return query;
    }
    SearchGlossary.Dishes dishes = glossary.dishes(corpus, corpus.version());
    BitSet among =
        kind.isBlank()
            ? dishes.recipes(dish, terminal.progress())
            : dishes.recipesOfKind(kind, terminal.progress());
    if (!kind.isBlank() && !dish.isBlank()) {
      among.and(dishes.recipes(dish, terminal.progress()));
    }
    return query.among(among);
  }

  private RecipeQuery typed(Order order) {
    return new RecipeQuery(
        String.join(" ", words),
        author,
        category,
        DateParser.firstDay(from),
        DateParser.lastDay(to),
        minReports,
        order);
  }
}
