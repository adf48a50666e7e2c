package org.ajimi.annotation.setup;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.ajimi.annotation.AnswerTable;
import org.ajimi.annotation.AssignmentTable;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.project.Sql;

/**
 * Changes the order of the items that only one annotator labels. Items that measure agreement, gold
 * and practice keep their positions, so however early the work stops, those done are a random
 * sample.
 */
public final class ReorderItems {
  private ReorderItems() {}

  /**
   * Puts each annotator's single items that are not yet begun in this order, in the positions that
   * those items had. Returns how many they are.
   */
  public static int ofSingles(Campaign campaign, List<String> order) {
    return campaign
        .asLead()
        .write(
            sql -> {
              Set<String> singles =
                  ItemFacts.of(sql, campaign.id()).stream()
                      .filter(item -> item.role() == ItemFacts.Role.SINGLE)
                      .map(ItemFacts::item)
                      .collect(Collectors.toSet());
              List<String> wanted = order.stream().distinct().filter(singles::contains).toList();
              int count = 0;
              for (String annotator : Campaigns.current(sql, campaign).activeAnnotators()) {
                count += reorder(sql, campaign, annotator, wanted);
              }
              return count;
            });
  }

  private static int reorder(Sql sql, Campaign campaign, String annotator, List<String> order)
      throws SQLException {
    List<String> queue = AssignmentTable.queue(sql, campaign.id(), annotator);
    Set<String> open = new HashSet<>(queue);
    AnswerTable.by(sql, campaign, annotator)
        .forEach(answer -> open.remove(answer.answerKey().item()));
    List<String> moving = order.stream().filter(open::contains).toList();
    Set<String> moved = new HashSet<>(moving);
    Iterator<String> next = moving.iterator();
    List<String> reordered = new ArrayList<>();
    for (String item : queue) {
      reordered.add(moved.contains(item) ? next.next() : item);
    }
    AssignmentTable.remove(sql, campaign.id(), annotator, queue);
    AssignmentTable.append(sql, campaign.id(), annotator, reordered);
    return moving.size();
  }
}
