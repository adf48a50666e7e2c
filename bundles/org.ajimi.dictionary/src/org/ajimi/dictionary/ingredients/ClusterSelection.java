package org.ajimi.dictionary.ingredients;

import static org.ajimi.core.Language.say;

import java.util.List;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.ingredients.clusters.Cluster;
import org.ajimi.dictionary.ingredients.clusters.Clusters;
import org.ajimi.dictionary.ingredients.clusters.LinkReason;
import org.ajimi.text.KanaNormaliser;

/** Which clusters to look at. */
public enum ClusterSelection {
  OPEN("To review", "未確認"),
  WRITTEN("To review: by spelling or reading", "未確認: 表記・読みによる"),
  SIMILAR("To review: by likeness", "未確認: 類似による"),
  APPROVED("In the dictionary", "辞書に登録済み"),
  ALL("Every name", "すべての名前");

  private final String english;
  private final String japanese;

  ClusterSelection(String english, String japanese) {
    this.english = english;
    this.japanese = japanese;
  }

  public String label() {
    return say(english, japanese);
  }

  /**
   * Those with a name that contains the text, in either kind of kana. Without a text, only those
   * that some recipe lists.
   */
  public List<Cluster> from(Clusters clusters, String text) {
    String part = KanaNormaliser.katakana(DictionaryLine.key(text));
    return clusters.all().stream()
        .filter(this::includes)
        .filter(
            c ->
                part.isEmpty()
                    ? c.count() > 0
                    : c.names().stream().anyMatch(n -> KanaNormaliser.katakana(n).contains(part)))
        .toList();
  }

  private boolean includes(Cluster cluster) {
    return switch (this) {
      case OPEN -> cluster.isOpen();
      case WRITTEN -> cluster.weakest().isWritten();
      case SIMILAR -> cluster.weakest() == LinkReason.SIMILAR;
      case APPROVED ->
          cluster.members().stream().anyMatch(member -> member.is(LinkReason.APPROVED));
      case ALL -> true;
    };
  }
}
