package org.ajimi.duplicates;

import static org.ajimi.core.Language.say;

import java.time.LocalTime;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ajimi.core.PostingTime;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.RecipePosting;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/**
 * The authors who posted ten recipes or more within one window.
 *
 * @param posters the largest burst first
 * @param leftOut recipes that could not be counted, for want of an author or a fine enough time
 */
public record Bursts(BurstWindow window, List<Poster> posters, int leftOut) {
  /**
   * An author's largest burst.
   *
   * @param start its first post
   * @param recipes the numbers of all the author's recipes
   */
  public record Poster(
      String author, int posts, BurstGroup group, PostingTime start, List<Integer> recipes) {}

  public static Bursts find(Corpus corpus, BurstWindow window, Progress progress) {
    return among(RecipePostings.of(corpus, progress), window);
  }

  /** Why these postings cannot show bursts in this window, if they cannot. */
  private static Optional<Problem> obstacle(List<RecipePosting> postings, BurstWindow window) {
    var dated = postings.stream().filter(p -> !p.author().isEmpty() && p.posted().isPresent());
    List<PostingTime> times = dated.map(posting -> posting.posted().orElseThrow()).toList();
    if (times.isEmpty()) {
      return Optional.of(
          Problem.of(
              "Bursts need authors and posting times, and no recipe of this corpus has both.",
              "連続投稿の検出には投稿者と投稿日時が必要ですが、このコーパスには両方を持つレシピがありません。"));
    }
    // Dates that passed through a spreadsheet often come back as midnight.
    if (window.needsTimeOfDay() && times.stream().allMatch(at -> !at.timed() || isMidnight(at))) {
      return Optional.of(
          Problem.of(
              "This corpus has dates but no time of day, so bursts within %s cannot be found. Look for bursts within a day (in a command, --window 1d).",
              "このコーパスには日付だけで時刻がないため、%s 以内の連続投稿は検出できません。1 日以内の連続投稿を探してください（コマンドでは --window 1d）。",
              window));
    }
    return Optional.empty();
  }

  /** Midnight in Japan, or in UTC. */
  private static boolean isMidnight(PostingTime at) {
    long day = BurstWindow.DAY.length().toMillis();
    return at.millis() % day == 0 || at.time().toLocalTime().equals(LocalTime.MIDNIGHT);
  }

  static Bursts among(List<RecipePosting> postings, BurstWindow window) {
    Optional<Problem> obstacle = obstacle(postings, window);
    if (obstacle.isPresent()) {
      throw obstacle.get();
    }
    return counted(postings, window);
  }

  /** Empty where {@link #among} would refuse. */
  static Optional<Bursts> ifPossible(List<RecipePosting> postings, BurstWindow window) {
    return obstacle(postings, window).isEmpty()
        ? Optional.of(counted(postings, window))
        : Optional.empty();
  }

  private static Bursts counted(List<RecipePosting> postings, BurstWindow window) {
    Map<String, List<Integer>> byAuthor = new HashMap<>();
    int leftOut = 0;
    for (int number = 0; number < postings.size(); number++) {
      RecipePosting posting = postings.get(number);
      if (!posting.author().isEmpty()) {
        byAuthor.computeIfAbsent(posting.author(), author -> new ArrayList<>()).add(number);
      }
      leftOut += posting.author().isEmpty() || usable(posting, window).isEmpty() ? 1 : 0;
    }
    List<Poster> posters = new ArrayList<>();
    byAuthor.forEach(
        (author, recipes) -> largest(author, recipes, postings, window).ifPresent(posters::add));
    posters.sort(Comparator.comparingInt(Poster::posts).reversed().thenComparing(Poster::author));
    return new Bursts(window, posters, leftOut);
  }

  private static Optional<PostingTime> usable(RecipePosting posting, BurstWindow window) {
    return posting.posted().filter(at -> at.timed() || !window.needsTimeOfDay());
  }

  private static Optional<Poster> largest(
      String author, List<Integer> recipes, List<RecipePosting> postings, BurstWindow window) {
    if (BurstGroup.of(recipes.size()).isEmpty()) {
      return Optional.empty();
    }
    List<PostingTime> times = new ArrayList<>();
    recipes.forEach(number -> usable(postings.get(number), window).ifPresent(times::add));
    times.sort(Comparator.comparingLong(PostingTime::millis));
    int most = 0;
    int start = 0;
    for (int first = 0, last = 0; last < times.size(); last++) {
      while (times.get(last).millis() - times.get(first).millis() >= window.length().toMillis()) {
        first++;
      }
      if (last - first + 1 > most) {
        most = last - first + 1;
        start = first;
      }
    }
    Optional<BurstGroup> group = BurstGroup.of(most);
    return group.isEmpty()
        ? Optional.empty()
        : Optional.of(new Poster(author, most, group.get(), times.get(start), recipes));
  }

  /** Every recipe of every poster. */
  BitSet recipes() {
    var recipes = new BitSet();
    posters.forEach(poster -> poster.recipes.forEach(recipes::set));
    return recipes;
  }

  public Sheet table() {
    return Sheet.of(
        "bursts",
        List.of("author", "posts", "group", "start", "recipes"),
        posters,
        poster ->
            Json.object()
                .put("author", poster.author)
                .put("posts", poster.posts)
                .put("group", poster.group.name())
                .put("start", poster.start.text())
                .put("recipes", poster.recipes.size()));
  }

  public String summary() {
    long[] sizes = new long[BurstGroup.values().length];
    posters.forEach(poster -> sizes[poster.group.ordinal()]++);
    String summary =
        say(
            "%,d burst posters within %s: %,d in group A, %,d in B, %,d in C.",
            "連続投稿者（%2$s 以内）は %1$,d 人: A 群 %3$,d 人、B 群 %4$,d 人、C 群 %5$,d 人。",
            posters.size(),
            window,
            sizes[0],
            sizes[1],
            sizes[2]);
    return leftOut == 0
        ? summary
        : say(
            "%s %,d recipes lack an author or a time and were not counted.",
            "%s 投稿者または時刻のない %,d 件は数えていません。", summary, leftOut);
  }
}
