package org.ajimi.duplicates.ui.groups;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.detector.decisions.CopyDecision;
import org.ajimi.detector.decisions.DecisionFile;
import org.ajimi.detector.families.CopyFamilies;
import org.ajimi.detector.families.CopyFamily;
import org.ajimi.detector.families.DropLevel;
import org.ajimi.duplicates.RecipeIds;
import org.ajimi.ui.Commands;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.Topics;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.support.BackgroundJobs;
import org.ajimi.ui.widgets.KeyButton;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.ShortcutKey;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The list of families, the chosen one, and the keys that decide on it. */
final class FamilyPanel {
  private record Entry(CopyFamily family, String title) {}

  private record Changed(CopyDecision decision, CopyFamilies families) {}

  private final Workspace workspace;
  private final FamilyReview review;
  private final DecisionFile decisions;
  private final Shortcuts keys;
  private final Label progress;
  private final RowTable<Entry> list;
  private final CopyComparison comparison;

  /** While a decision is saved, keys would act on a family that is about to change. */
  private boolean busy;

  FamilyPanel(PartSite site, FamilyReview review) {
    this.review = review;
    workspace = site.workspace();
    decisions = new DecisionFile(site.project());
    WidgetFactory widgets = site.widgets();
    Composite page = widgets.column(site.body());
    keys = new Shortcuts(page);
    progress = WidgetFactory.wide(widgets.note(page, ""));
    SashForm split = WidgetFactory.full(widgets.split(page, SWT.HORIZONTAL));
    list = WidgetFactory.full(new RowTable<>(widgets.card(split, ""), widgets, columns()));
    list.moveWith(keys);
    comparison = new CopyComparison(split, widgets, review, keys);
    widgets.restoreWeights(split, "groups", 30, 70);
    addKeys(WidgetFactory.wide(widgets.container(page)), widgets);
    site.onCommand(Commands.UNDO, list, () -> true, this::undo);
    site.onCommand(Commands.REDO, list, () -> true, this::redo);
    list.onSelect(
        entry -> {
          review.family = list.selectedIndex();
          comparison.show(entry.family);
        });
    showFamily(review.family);
  }

  private static List<TableColumnSpec<Entry>> columns() {
    return List.of(
        TableColumnSpec.text(say("Kept", "残すレシピ"), 58, Entry::title),
        TableColumnSpec.count(say("Copies", "重複"), 18, row -> row.family.copies().size()),
        TableColumnSpec.text(say("State", "状態"), 24, row -> row.family.status().title()));
  }

  private void addKeys(Composite bar, WidgetFactory widgets) {
    RowLayoutFactory.fillDefaults().center(true).spacing(WidgetFactory.GAP).applyTo(bar);
    record Key(ShortcutKey key, String text, Runnable action) {}
    List.of(
            new Key(ShortcutKey.ACCEPT_COPIES, say("Accept the copies", "重複として確定"), this::accept),
            new Key(
                ShortcutKey.KEEP_COPY,
                say("Swap which is kept", "残す側を入れ替える"),
                () -> decide(CopyDecision.Action.KEEP)),
            new Key(
                ShortcutKey.SPLIT_COPY,
                say("Not a copy", "重複ではない"),
                () -> decide(CopyDecision.Action.SPLIT)),
            new Key(
                ShortcutKey.NEXT_FAMILY,
                say("Next to review", "次の要確認へ"),
                () -> review.nextToReview(review.family).ifPresent(list::select)),
            new Key(ShortcutKey.UNDO_DECISION, say("Undo", "元に戻す"), this::undo),
            new Key(ShortcutKey.REDO_DECISION, say("Redo", "やり直す"), this::redo))
        .forEach(each -> KeyButton.bound(bar, widgets, keys, each.key, each.text, each.action));
    widgets.label(
        bar,
        say("↑ ↓ family   ← → copy   Space scrolls", "↑ ↓ グループ   ← → 重複   Space スクロール"),
        Theme.Face.SMALL,
        widgets.theme().muted());
  }

  void dropAt(DropLevel level) {
    review.level = level;
    showProgress();
    comparison.redraw();
  }

  private void showProgress() {
    String lapse = review.families.lapseNote().map(note -> " " + note).orElse("");
    WidgetFactory.setText(progress, review.progressText() + lapse);
  }

  private void showFamily(int index) {
    showProgress();
    CopyFamilies families = review.families;
    List<CopyFamily> all = families.all();
    TableRows<Entry> rows =
        TableRows.fetched(
            all.size(), (from, to) -> entries(families.corpus(), all.subList(from, to)));
    if (all.isEmpty()) {
      list.show(rows, say("The corpus has no copies.", "コーパスに重複はありません。"));
      comparison.clear();
    } else {
      list.extend(rows);
      list.select(index);
    }
  }

  private static List<Entry> entries(Corpus corpus, List<CopyFamily> some) {
    List<StoredRecipe> stored = corpus.get(some.stream().mapToInt(CopyFamily::keeper).toArray());
    return IntStream.range(0, some.size())
        .mapToObj(at -> new Entry(some.get(at), stored.get(at).recipe().title()))
        .toList();
  }

  /** No held copy goes without having been shown. */
  private void accept() {
    if (!busy && comparison.showUnseenHeld()) {
      String text =
          say(
              "This copy is in doubt. Accept again if it should go too.",
              "この候補は保留中です。これも除くなら、もう一度確定してください。");
      workspace.showStatus(text);
      keys.announce(text);
    } else {
      decide(CopyDecision.Action.ACCEPT);
    }
  }

  private void decide(CopyDecision.Action action) {
    Optional<Integer> copy = comparison.chosen();
    if (list.selection().isEmpty() || copy.isEmpty()) {
      return;
    }
    CopyFamilies seen = review.families;
    int keeper = list.selection().get().family.keeper();
    change(
        () -> {
          CopyDecision decision = seen.decision(action, copy.get());
          decisions.add(List.of(decision));
          return decision;
        },
        CopyDecision::savedText,
        decision ->
            switch (action) {
              case KEEP -> review.families.indexOf(keeper);
              case ACCEPT -> review.nextToReview(review.family);
              case SPLIT -> {
                OptionalInt rest = review.families.indexOf(keeper);
                yield rest.isPresent() ? rest : review.nextToReview(review.family - 1);
              }
            });
  }

  private void undo() {
    change(decisions::undo, CopyDecision::undoneText, this::familyOf);
  }

  private void redo() {
    change(decisions::redo, CopyDecision::savedText, this::familyOf);
  }

  private OptionalInt familyOf(CopyDecision decision) {
    RecipeIds ids = review.families.ids();
    return Stream.concat(decision.recipes().stream(), decision.others().stream())
        .filter(mark -> ids.has(mark.id()))
        .flatMapToInt(mark -> review.families.indexOf(ids.number(mark.id())).stream())
        .findFirst();
  }

  /**
   * Changes the decisions in the background, and shows the families as they then are.
   *
   * @param next gives the family to go to; if none, the list stays where it is
   */
  private void change(
      Supplier<CopyDecision> save,
      Function<CopyDecision, String> text,
      Function<CopyDecision, OptionalInt> next) {
    if (busy) {
      return;
    }
    busy = true;
    workspace
        .jobs()
        .run(
            list,
            say("Saving the decision", "決定を保存中"),
            // What is shown must follow what was saved, so this cannot be cancelled.
            unused -> new Changed(save.get(), review.search.families(Progress.NONE)),
            changed -> {
              busy = false;
              review.families = changed.families;
              workspace.showStatus(text.apply(changed.decision));
              workspace.announce(Topics.COPIES);
              keys.announce(text.apply(changed.decision));
              showFamily(next.apply(changed.decision).orElse(review.family));
            },
            failure -> {
              busy = false;
              BackgroundJobs.report(list, failure);
            });
  }
}
