package org.ajimi.dictionary.ui.ingredients;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.Edit;
import org.ajimi.dictionary.ingredients.Rulings;
import org.ajimi.dictionary.ingredients.Survey;
import org.ajimi.dictionary.ingredients.clusters.Cluster;
import org.ajimi.dictionary.ingredients.clusters.Clusters;
import org.ajimi.dictionary.ingredients.clusters.Member;
import org.ajimi.dictionary.ingredients.clusters.Reason;
import org.ajimi.ui.Latest;
import org.ajimi.ui.widgets.Accessibility;
import org.ajimi.ui.widgets.EmptyState;
import org.ajimi.ui.widgets.Key;
import org.ajimi.ui.widgets.KeyButton;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.Theme;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** One cluster: its name, its members and neighbours, their lines, and the keys that rule on it. */
final class ClusterCard {
  /** Takes a ruling, and whether it settles the cluster. */
  interface Ruler {
    void rule(Edit edit, boolean moveOn);
  }

  private record Shown(Cluster cluster, Clusters all) {}

  private final Kit kit;
  private final Shortcuts keys;
  private final Ruler ruler;
  private final Composite content;
  private final Composite nothing;
  private final Text name;
  private final Label outcome;
  private final MemberTables tables;
  private final Latest looking;
  private Runnable offered = () -> {};
  private Optional<Shown> shown = Optional.empty();

  ClusterCard(
      Composite column, Kit kit, Shortcuts keys, Corpus corpus, Survey survey, Ruler ruler) {
    this.kit = kit;
    this.keys = keys;
    this.ruler = ruler;
    nothing = Kit.full(kit.card(column, ""));
    content = Kit.full(kit.column(column));
    SashForm split = Kit.full(kit.split(content, SWT.VERTICAL));
    Composite members = kit.card(split, "");
    Composite top = Kit.wide(kit.row(members, 3));
    GridLayoutFactory.fillDefaults()
        .numColumns(3)
        .margins(Kit.GAP, 6)
        .spacing(Kit.GAP, 0)
        .applyTo(top);
    kit.label(top, say("Goes by", "代表表記"), Theme.Face.STRONG, kit.theme().ink());
    name = kit.field(top, "", 240);
    name.setFont(kit.theme().font(Theme.Face.READING));
    Accessibility.name(name, () -> say("Goes by", "代表表記"));
    outcome = Kit.wide(kit.note(top, ""));
    Composite near = kit.card(split, "");
    kit.heading(near, say("Near it, but not proposed", "近いが提案していない名前"));
    tables = new MemberTables(members, near, kit, () -> name.getText().strip());
    var examples = new ExampleList(kit.card(split, ""), kit, corpus, survey);
    kit.weigh(split, "cluster-card", 44, 33, 23);
    looking = new Latest(kit.jobs(), content);
    tables.listen(member -> examples.show(member.name()), this::foretell, this::useAsName);
    name.addListener(SWT.Modify, event -> foretell());
    Typing.leave(name, keys, () -> shown.ifPresent(now -> name.setText(now.cluster.name())));
    addKeys(Kit.wide(kit.row(content, 3)), Kit.wide(kit.row(content, 5)));
    Kit.reveal(nothing, false);
  }

  private void addKeys(Composite main, Composite minor) {
    button(main, Key.MERGE, say("Merge ticked", "チェックを統合"), () -> merge(Rulings.Rest.OPEN));
    button(
        main,
        Key.MERGE_ONLY,
        say("Merge, never the rest", "統合し、残りは禁止"),
        () -> merge(Rulings.Rest.NEVER));
    button(main, Key.NEVER, say("Never this one", "この名前は統合禁止"), this::never);
    Runnable enter = () -> shown.ifPresentOrElse(now -> merge(Rulings.Rest.OPEN), offered);
    keys.on(Key.MERGE, enter);
    hint(minor, Key.TICK, say("Tick", "チェック"), tables::toggle);
    hint(minor, Key.TICK_ALL, say("All or none", "全選択・解除"), tables::toggleAll);
    hint(minor, Key.CHOOSE_NAME, say("Choose as name", "代表表記にする"), this::useAsName);
    hint(minor, Key.TYPE_NAME, say("Edit the name", "名前を入力"), this::editName);
    kit.label(
        minor,
        say("← → names    ↑ ↓ clusters", "← → 名前    ↑ ↓ クラスタ"),
        Theme.Face.SMALL,
        kit.theme().muted());
    keys.whileHeld(Key.MEMBER, step -> guarded(() -> tables.move(step)).run());
    keys.onEach(Key.TICK_NUMBER, row -> guarded(() -> tables.toggle(row)).run());
  }

  private void button(Composite row, Key key, String text, Runnable action) {
    keys.on(key, guarded(action));
    Kit.wide(new KeyButton(row, kit.theme(), key.cap(), text, true, guarded(action)));
  }

  private void hint(Composite row, Key key, String text, Runnable action) {
    KeyButton.bound(row, kit, keys, key, text, guarded(action));
  }

  private Runnable guarded(Runnable action) {
    return () -> shown.ifPresent(now -> action.run());
  }

  /** Ticks and a typed name stay for as long as the cluster is the same. */
  void show(Cluster cluster, Clusters all) {
    boolean same = shown.filter(old -> old.cluster.equals(cluster)).isPresent();
    shown = Optional.of(new Shown(cluster, all));
    Kit.reveal(nothing, false);
    Kit.reveal(content, true);
    if (!same) {
      tables.show(cluster);
      name.setText(cluster.name());
    }
    looking.run(say("Looking around", "近い名前を探しています"), p -> all.near(cluster), tables::showNear);
  }

  /** Enter takes the step that is offered. */
  void showNothing(String heading, String explanation, String offer, Runnable step) {
    offered = step;
    shown = Optional.empty();
    looking.cancel();
    Kit.clear(nothing);
    Kit.reveal(content, false);
    Kit.reveal(nothing, true);
    nothing.requestLayout();
    new EmptyState(Kit.full(kit.sheet(nothing)), kit, heading, explanation).offer(offer, step);
  }

  private void foretell() {
    tables.redraw();
    String chosen = name.getText().strip();
    List<Member> renamed = tables.ticked().stream().filter(m -> !m.name().equals(chosen)).toList();
    Kit.setText(
        outcome,
        say(
            "Other names ticked: %,d, listed %,d times",
            "ほかにチェックした名前 %,d 件（延べ %,d レシピ）",
            renamed.size(),
            renamed.stream().mapToInt(Member::count).sum()));
  }

  private void useAsName() {
    if (!tables.current().is(Reason.NEVER)) {
      tables.tick(true);
      name.setText(tables.current().name());
    }
  }

  private void editName() {
    name.setFocus();
    name.selectAll();
  }

  private void merge(Rulings.Rest rest) {
    Shown now = shown.orElseThrow();
    List<String> ticked = tables.ticked().stream().map(Member::name).toList();
    String typed = name.getText().strip();
    keys.takeFocus();
    ruler.rule(Rulings.merge(now.cluster, now.all.dictionary(), typed, ticked, rest), true);
  }

  /** Rules the name under the cursor apart from the cluster's, or lifts that ruling. */
  private void never() {
    Cluster cluster = shown.orElseThrow().cluster;
    Member member = tables.current();
    member
        .tie()
        .map(
            tie ->
                member.is(Reason.NEVER)
                    ? Edit.allowMerging(tie.via(), member.name())
                    : Edit.separate(cluster.name(), member.name()))
        .ifPresent(edit -> ruler.rule(edit, false));
  }
}
