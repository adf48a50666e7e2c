package org.ajimi.detector.families;

import static org.ajimi.core.Language.say;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.ajimi.core.KeyedEnum;
import org.ajimi.detector.judging.HoldReason;

/**
 * A recipe that stays, and its likely copies. Recipes are given by their numbers.
 *
 * @param copies at least one, in the order of their claims to be kept
 */
public record CopyFamily(int keeper, List<Copy> copies) {
  /**
   * One of the copies.
   *
   * @param verdict against the keeper; empty if the two have not been judged
   * @param exact the link by which it goes if exact copies are dropped. Its other end stays
   * @param partial likewise if partial copies are dropped too
   */
  public record Copy(
      int recipe,
      Optional<CopyLink> verdict,
      boolean accepted,
      Optional<CopyLink> exact,
      Optional<CopyLink> partial) {
    public Optional<CopyLink> droppedAt(DropLevel level) {
      return level == DropLevel.EXACT ? exact : partial;
    }

    /** Why it stays at either level, if it does. */
    public Optional<HoldReason> hold() {
      return partial.isPresent()
          ? Optional.empty()
          : verdict.flatMap(CopyLink::hold).or(() -> Optional.of(HoldReason.NOT_ALIKE));
    }
  }

  /** How far a family is settled. */
  public enum Status implements KeyedEnum {
    /** Some copies stay until a person accepts them. */
    REVIEW,
    /** Its copies go without anyone's word. */
    EXACT,
    ACCEPTED;

    public String title() {
      return switch (this) {
        case REVIEW -> say("to review", "要確認");
        case EXACT -> say("exact", "完全重複");
        case ACCEPTED -> say("accepted", "確定");
      };
    }
  }

  public Status status() {
    if (copies.stream().allMatch(Copy::accepted)) {
      return Status.ACCEPTED;
    }
    return copies.stream().allMatch(copy -> copy.exact.isPresent()) ? Status.EXACT : Status.REVIEW;
  }

  /** The keeper, and then the copies. */
  public IntStream recipes() {
    return IntStream.concat(IntStream.of(keeper), copies.stream().mapToInt(Copy::recipe));
  }

  /**
   * The recipe, and after it those that leave with it: its exact copies, unless it is the keeper.
   */
  List<Integer> leavingWith(int recipe) {
    int original =
        copies.stream()
            .filter(copy -> copy.recipe == recipe)
            .flatMap(copy -> copy.exact.stream())
            .mapToInt(CopyLink::other)
            .filter(other -> other != keeper)
            .findAny()
            .orElse(recipe);
    Set<Integer> leaving = new LinkedHashSet<>(List.of(recipe, original));
    if (original != keeper) {
      copies.stream()
          .filter(copy -> copy.exact.filter(link -> link.other() == original).isPresent())
          .forEach(copy -> leaving.add(copy.recipe));
    }
    return List.copyOf(leaving);
  }
}
