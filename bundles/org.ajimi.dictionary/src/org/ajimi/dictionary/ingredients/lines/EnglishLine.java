package org.ajimi.dictionary.ingredients.lines;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Splits an English line into the ingredients that it lists, and drops its remarks. */
final class EnglishLine {
  /** Words after which "and" goes on with the same name. */
  private static final Set<String> PAIRED =
      Set.of("half", "sweet", "macaroni", "mac", "pork", "oil", "bread", "cookies", "m");

  private EnglishLine() {}

  /** The line must be in NFKC and lower case. */
  static List<LineItem> items(String line, boolean measured) {
    List<String> names = names(line, measured);
    Optional<Amount> amount = names.isEmpty() ? Optional.empty() : EnglishAmount.of(line);
    List<LineItem> items = new ArrayList<>(names.size());
    names.forEach(name -> items.add(new LineItem(name, amount)));
    return items;
  }

  private static List<String> names(String line, boolean measured) {
    String text = Brackets.outside(line).replace('’', '\'').replace("&", " and ");
    int colon = text.indexOf(':');
    if (isNote(text, colon)) {
      return List.of();
    }
    if (colon < 0) {
      List<String> names = listed(text);
      return names.isEmpty() && startsWithNumber(text) ? listed(Brackets.opened(line)) : names;
    }
    boolean nameFirst =
        measured || startsWithNumber(text) || startsWithNumber(text.substring(colon + 1).strip());
    List<String> before = nameFirst ? listed(text.substring(0, colon)) : List.of();
    List<String> after = listed(text.substring(colon + 1));
    return after.isEmpty() || startsWithNumber(text) && !before.isEmpty() ? before : after;
  }

  private static boolean isNote(String text, int colon) {
    return colon >= 0 && text.lastIndexOf("equipment", colon) >= 0
        || text.startsWith("*")
            && (text.contains("available") || text.contains("sold") || text.endsWith("."));
  }

  /** The first clause that names anything; later ones are remarks, except pepper after salt. */
  private static List<String> listed(String text) {
    List<String> names = new ArrayList<>();
    List<List<String>> clauses = clauses(text);
    for (int at = 0; at < clauses.size(); at++) {
      List<String> words = clauses.get(at);
      if (names.isEmpty()) {
        while (at + 1 < clauses.size() && EnglishName.isUnfinished(words, clauses.get(at + 1))) {
          List<String> rest = clauses.get(++at);
          boolean choice = clauses.stream().skip(at).limit(3).anyMatch(it -> it.contains("or"));
          words.addAll(choice && !rest.get(0).equals("or") ? List.of("or") : List.of());
          words.addAll(rest);
        }
        addNames(words, startsWithNumber(text), names);
      } else if (names.get(names.size() - 1).endsWith("salt") && isPepper(words)) {
        EnglishName.of(words).ifPresent(names::add);
      }
    }
    return names;
  }

  private static boolean isPepper(List<String> words) {
    return words.get(words.size() - 1).endsWith("pepper");
  }

  /** The words between commas, semicolons, dashes and the ends of sentences. No clause is empty. */
  private static List<List<String>> clauses(String text) {
    List<List<String>> clauses = new ArrayList<>();
    List<String> words = new ArrayList<>();
    for (int at = 0; at <= text.length(); at++) {
      int start = at;
      while (at < text.length() && isInWord(text, at, at == start)) {
        at++;
      }
      if (at > start) {
        words.add(text.substring(start, text.charAt(at - 1) == '-' ? at - 1 : at));
      }
      if (!words.isEmpty()
          && (at == text.length() || endsClause(text, at, words.get(words.size() - 1)))) {
        clauses.add(words);
        words = new ArrayList<>();
      }
    }
    return clauses;
  }

  private static boolean isInWord(String text, int at, boolean first) {
    char c = text.charAt(at);
    return Character.isLetterOrDigit(c)
        || !first && (c == '\'' || c == '%' || c == '-' && !text.startsWith("--", at));
  }

  private static boolean endsClause(String text, int at, String lastWord) {
    return switch (text.charAt(at)) {
      case ';', '—' -> true;
      case '.' -> text.startsWith(" ", at + 1) && !EnglishWords.mayBeAbbreviated(lastWord);
      case ',' -> at + 1 == text.length() || !LineCursor.isDigit(text.charAt(at + 1));
      case '-', '–' ->
          text.startsWith(" ", at - 1) && text.startsWith(" ", at + 1) || text.startsWith("--", at);
      default -> false;
    };
  }

  /** "Salt and pepper" lists two things, but "1 cup sweet and sour sauce" measures one. */
  private static void addNames(List<String> words, boolean counted, List<String> names) {
    int and = words.indexOf("and");
    if (and <= 0 || !isList(words, and, counted)) {
      EnglishName.of(words).ifPresent(names::add);
      return;
    }
    List<String> first = new ArrayList<>(words.subList(0, and));
    List<String> second = words.subList(and + 1, words.size());
    if (EnglishName.isPart(words.get(and - 1))) {
      first.addAll(EnglishName.source(second));
    }
    EnglishName.of(first).ifPresent(names::add);
    EnglishName.of(second).ifPresent(names::add);
  }

  private static boolean isList(List<String> words, int and, boolean counted) {
    String last = words.get(and - 1);
    return (last.equals("salt") || !counted || words.subList(0, and).contains("each"))
        && !PAIRED.contains(last)
        && !EnglishWords.isModifier(last)
        && words.subList(0, and).stream().noneMatch(EnglishWords.REMARKS::contains);
  }

  private static boolean startsWithNumber(String text) {
    return !text.isEmpty() && Character.isDigit(text.charAt(0));
  }
}
