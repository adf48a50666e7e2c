package org.ajimi.duplicates.ui.groups;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;
import org.ajimi.detector.cleaning.CleanCorpus;
import org.ajimi.detector.families.CopyFamilies;
import org.ajimi.detector.families.CopyFamily;
import org.ajimi.detector.families.DropLevel;
import org.ajimi.detector.families.FamilySearch;

/** The families that the Groups view shows, and the place in them. It outlasts a change of look. */
final class FamilyReview {
  final FamilySearch search;
  CopyFamilies families;
  DropLevel level = DropLevel.EXACT;
  int family;

  FamilyReview(FamilySearch search, Progress progress) {
    this.search = search;
    families = search.families(progress);
    family = nextToReview(-1).orElse(0);
  }

  /** The first after this index, going round. */
  OptionalInt nextToReview(int after) {
    List<CopyFamily> all = families.all();
    return IntStream.rangeClosed(1, all.size())
        .map(step -> (after + step) % all.size())
        .filter(index -> all.get(index).status() == CopyFamily.Status.REVIEW)
        .findFirst();
  }

  /** How far the review has come, and what an export would hold. */
  String progressText() {
    int all = families.all().size();
    long dropped = new CleanCorpus(families, level).removedCount();
    return say(
        "%,d of %,d families settled. The clean corpus keeps %,d recipes and drops %,d.",
        "%2$,d グループ中 %1$,d が決定済み。整理後のコーパスは %3$,d 件で、%4$,d 件を除きます。",
        all - families.count(CopyFamily.Status.REVIEW),
        all,
        families.ids().size() - dropped,
        dropped);
  }
}
