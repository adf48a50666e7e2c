package org.ajimi.dictionary.ui.ingredients;

import static org.ajimi.core.Language.say;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ajimi.dictionary.ingredients.clusters.Cluster;
import org.ajimi.dictionary.ingredients.clusters.ClusterMember;
import org.ajimi.dictionary.ingredients.clusters.LinkReason;
import org.ajimi.dictionary.ingredients.clusters.PairEvidence;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** A cluster's members above the names near it, with one cursor and a tick box on every row. */
final class MemberTables {
  private static final int BOX_WEIGHT = 11;
  private static final int NUMBERED = 9;

  /** Kept through a change of appearance. */
  private record Ticks(Cluster cluster, Set<String> names) {}

  private final RowTable<ClusterMember> inside;
  private final RowTable<ClusterMember> outside;
  private final Set<String> ticked = new HashSet<>();
  private final Supplier<String> chosenName;
  private List<ClusterMember> members = List.of();
  private List<ClusterMember> near = List.of();
  private Optional<Ticks> earlier;
  private int cursor;
  private Consumer<ClusterMember> onCursor = member -> {};
  private Runnable onTick = () -> {};

  MemberTables(
      Composite insideCard,
      Composite outsideCard,
      WidgetFactory widgets,
      Supplier<String> chosenName) {
    this.chosenName = chosenName;
    earlier = PartSite.of(insideCard).flatMap(site -> site.kept(Ticks.class));
    inside =
        WidgetFactory.full(
            new RowTable<>(insideCard, widgets, columns(say("Why it joined", "加わった理由"))));
    outside =
        WidgetFactory.full(
            new RowTable<>(outsideCard, widgets, columns(say("How it stands", "関係"))));
  }

  void listen(Consumer<ClusterMember> cursorMoved, Runnable ticksChanged, Runnable doubleClicked) {
    onCursor = cursorMoved;
    onTick = ticksChanged;
    inside.onSelect(member -> rowSelected(inside.selectedIndex(), outside, near));
    outside.onSelect(
        member -> rowSelected(members.size() + outside.selectedIndex(), inside, members));
    for (RowTable<ClusterMember> table : List.of(inside, outside)) {
      table.addListener(
          SWT.MouseDown,
          event -> {
            int line = event.y / (table.heightFor(1) - table.heightFor(0));
            boolean onRow = line > 0 && line <= table.size();
            if (onRow && event.x < table.getClientArea().width * BOX_WEIGHT / 100) {
              toggle();
            } else if (onRow && event.count == 2) {
              doubleClicked.run();
            }
          });
    }
  }

  private List<TableColumnSpec<ClusterMember>> columns(String why) {
    return List.of(
        TableColumnSpec.text("", BOX_WEIGHT, this::box)
            .withBar(m -> ticked.contains(m.name()) ? 1 : 0),
        TableColumnSpec.text(say("Name", "名前"), 27, this::name),
        TableColumnSpec.count(say("Recipes", "レシピ数"), 10, ClusterMember::count),
        TableColumnSpec.text(why, 33, this::why),
        TableColumnSpec.number(say("Cosine", "コサイン"), 10, m -> figure(m, PairEvidence::cosine)),
        TableColumnSpec.number(
            say("Ratio", "一致率"), 8, m -> figure(m, e -> OptionalDouble.of(e.ratio()))));
  }

  private String box(ClusterMember member) {
    int number = rows().indexOf(member) + 1;
    String box = member.is(LinkReason.NEVER) ? "⊘" : ticked.contains(member.name()) ? "☑" : "☐";
    return number <= NUMBERED ? box + "  " + number : box;
  }

  private String name(ClusterMember member) {
    return member.name().equals(chosenName.get()) ? member.name() + "  ★" : member.name();
  }

  private String why(ClusterMember member) {
    if (member.link().isEmpty()) {
      boolean commonest = members.stream().allMatch(other -> other.count() <= member.count());
      return commonest ? say("the commonest", "最も多い表記") : say("the dictionary's name", "辞書の代表表記");
    }
    ClusterMember.Link tie = member.link().get();
    String reason = tie.evidence().reason().text();
    return tie.via().equals(members.get(0).name())
        ? reason
        : say("%s (%s)", "%s（%s）", reason, tie.via());
  }

  private static String figure(
      ClusterMember member, Function<PairEvidence, OptionalDouble> figure) {
    return member
        .link()
        .map(tie -> figure.apply(tie.evidence()))
        .map(v -> v.isPresent() ? String.format(Locale.ROOT, "%.2f", v.getAsDouble()) : "–")
        .orElse("");
  }

  private List<ClusterMember> rows() {
    return Stream.concat(members.stream(), near.stream()).toList();
  }

  /** Ticks every member, and puts the cursor on the first that awaits a decision. */
  void show(Cluster cluster) {
    members = cluster.members();
    near = List.of();
    ticked.clear();
    Optional<Ticks> restored =
        earlier.filter(ticks -> ticks.cluster.names().equals(cluster.names()));
    ticked.addAll(restored.<Collection<String>>map(Ticks::names).orElse(cluster.names()));
    earlier = restored.isPresent() ? Optional.empty() : earlier;
    PartSite.of(inside).ifPresent(site -> site.keep(Ticks.class, new Ticks(cluster, ticked)));
    inside.show(TableRows.of(members), "");
    outside.show(TableRows.of(near), "");
    moveTo(
        members.stream()
            .filter(ClusterMember::isProposed)
            .findFirst()
            .map(members::indexOf)
            .orElse(0));
  }

  void showNear(List<ClusterMember> names) {
    near = names;
    outside.show(TableRows.of(near), say("No other name is near it.", "ほかに近い名前はありません。"));
    moveTo(cursor);
    changed();
  }

  private void rowSelected(int row, RowTable<ClusterMember> other, List<ClusterMember> otherRows) {
    cursor = row;
    if (other.selection().isPresent()) {
      other.show(TableRows.of(otherRows), "");
    }
    onCursor.accept(current());
  }

  void move(int rows) {
    moveTo(cursor + rows);
  }

  private void moveTo(int row) {
    if (row < members.size() || near.isEmpty()) {
      inside.select(row);
    } else {
      outside.select(row - members.size());
    }
  }

  ClusterMember current() {
    return rows().get(cursor);
  }

  List<ClusterMember> ticked() {
    return rows().stream().filter(member -> ticked.contains(member.name())).toList();
  }

  void toggle(int row) {
    if (row < rows().size()) {
      moveTo(row);
      toggle();
    }
  }

  void toggle() {
    tick(!ticked.contains(current().name()));
  }

  void tick(boolean on) {
    if (on && !current().is(LinkReason.NEVER)) {
      ticked.add(current().name());
    } else {
      ticked.remove(current().name());
    }
    changed();
  }

  /** All the members; or, if they are all ticked, only the chosen name. */
  void toggleAll() {
    List<String> names = members.stream().map(ClusterMember::name).toList();
    if (ticked.containsAll(names)) {
      ticked.removeIf(name -> !name.equals(chosenName.get()));
    } else {
      ticked.addAll(names);
    }
    changed();
  }

  private void changed() {
    redraw();
    onTick.run();
  }

  void redraw() {
    inside.redraw();
    outside.redraw();
  }
}
