package org.ajimi.detector.families;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.corpus.Corpus;
import org.ajimi.detector.decisions.CopyDecision;
import org.ajimi.detector.decisions.RecipeMark;
import org.ajimi.duplicates.RecipeIds;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/** A corpus's families at one moment. It holds numbers and ids, and no recipes. */
public final class CopyFamilies {
  private static final int LAPSED_NAMED = 5;

  private final Corpus corpus;
  private final RecipeIds ids;
  private final List<CopyFamily> all;
  private final Set<String> lapsed;
  private final List<String> notes;

  /** By recipe: the index of its family, or -1. */
  private final int[] indexes;

  CopyFamilies(
      Corpus corpus, RecipeIds ids, List<CopyFamily> all, Set<String> lapsed, List<String> notes) {
    this.corpus = corpus;
    this.ids = ids;
    this.all = all;
    this.lapsed = lapsed;
    this.notes = notes;
    indexes = new int[ids.size()];
    Arrays.fill(indexes, -1);
    IntStream.range(0, all.size())
        .forEach(index -> all.get(index).recipes().forEach(recipe -> indexes[recipe] = index));
  }

  public Corpus corpus() {
    return corpus;
  }

  public RecipeIds ids() {
    return ids;
  }

  /** In the order in which their first recipes were imported. */
  public List<CopyFamily> all() {
    return all;
  }

  public Stream<CopyFamily.Copy> copies() {
    return all.stream().flatMap(family -> family.copies().stream());
  }

  /** Where the recipe's family is among {@link #all}. */
  public OptionalInt indexOf(int recipe) {
    return indexes[recipe] < 0 ? OptionalInt.empty() : OptionalInt.of(indexes[recipe]);
  }

  public String id(int recipe) {
    return ids.posting(recipe).id();
  }

  /** Whether the recipe has changed since a person last decided on it. */
  public boolean hasLapsed(int recipe) {
    return lapsed.contains(id(recipe));
  }

  /** What the user should know. */
  public List<String> notes() {
    return Stream.concat(notes.stream(), lapseNote().stream()).toList();
  }

  public Optional<String> lapseNote() {
    String some = lapsed.stream().limit(LAPSED_NAMED).collect(Collectors.joining(", "));
    return lapsed.isEmpty()
        ? Optional.empty()
        : Optional.of(
            say(
                "Recipes that have changed or gone, so that the decisions on them have lapsed: %,d (%s).",
                "内容が変わったかなくなったため、決定が失効したレシピ: %,d 件（%s）。",
                lapsed.size(),
                lapsed.size() > LAPSED_NAMED ? some + ", …" : some));
  }

  /**
   * The decision on a recipe's family, to be stored. To accept is always in favour of the keeper,
   * whichever recipe of the family is given.
   */
  public CopyDecision decision(CopyDecision.Action action, int recipe) {
    CopyFamily family =
        all.get(
            indexOf(recipe)
                .orElseThrow(
                    () ->
                        Problem.of(
                            "\"%s\" is in no family of copies.",
                            "「%s」はどの重複グループにも入っていません。", id(recipe))));
    List<Integer> subjects =
        switch (action) {
          case KEEP -> List.of(recipe);
          case SPLIT -> family.leavingWith(recipe);
          case ACCEPT -> List.of(family.keeper());
        };
    Set<Integer> chosen = Set.copyOf(subjects);
    return new CopyDecision(
        action,
        marks(subjects.stream().mapToInt(Integer::intValue)),
        marks(family.recipes().filter(other -> !chosen.contains(other))));
  }

  private List<RecipeMark> marks(IntStream recipes) {
    return corpus.get(recipes.toArray()).stream().map(it -> RecipeMark.of(it.recipe())).toList();
  }

  public String summary() {
    return say(
        "Families: %,d, of which %,d are to review. Copies: %,d.",
        "グループは %,d 個（要確認 %,d 個）、重複は %,d 件です。",
        all.size(),
        count(CopyFamily.Status.REVIEW),
        copies().count());
  }

  public long count(CopyFamily.Status status) {
    return all.stream().filter(family -> family.status() == status).count();
  }

  /** A row for each copy, family by family. */
  public Sheet table() {
    return new Sheet(
        "groups",
        List.of("kept recipe label probability dropped held lapsed".split(" ")),
        out -> all.forEach(family -> family.copies().forEach(it -> out.accept(row(family, it)))));
  }

  private ObjectNode row(CopyFamily family, CopyFamily.Copy copy) {
    ObjectNode row =
        Json.object().put("kept", id(family.keeper())).put("recipe", id(copy.recipe()));
    row.putNull("label").putNull("probability").putNull("dropped").putNull("held");
    copy.verdict()
        .ifPresent(it -> row.put("label", it.label().key()).put("probability", it.probability()));
    copy.partial().ifPresent(any -> row.put("dropped", DropLevel.PARTIAL.key()));
    copy.exact().ifPresent(any -> row.put("dropped", copy.accepted() ? "accepted" : "exact"));
    copy.hold().ifPresent(reason -> row.put("held", reason.key()));
    return row.put("lapsed", hasLapsed(copy.recipe()) || hasLapsed(family.keeper()));
  }
}
