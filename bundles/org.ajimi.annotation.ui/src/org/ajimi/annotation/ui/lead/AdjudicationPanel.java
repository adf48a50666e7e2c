package org.ajimi.annotation.ui.lead;

import static org.ajimi.core.Language.say;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.results.Adjudication;
import org.ajimi.annotation.results.Adjudication.Case;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.results.Decision;
import org.ajimi.annotation.ui.CampaignSite;
import org.ajimi.model.form.Choice;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.Topics;
import org.ajimi.ui.support.BackgroundJobs;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.KeyButton;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.ShortcutKey;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** The queue of disagreements and flagged items, each with everyone's answers and its history. */
final class AdjudicationPanel {
  private enum Scope {
    WAITING,
    DECIDED_TOO,
    EVERY_ITEM;

    String title() {
      return switch (this) {
        case WAITING -> say("Awaiting a decision", "裁定待ち");
        case DECIDED_TOO -> say("Decided ones too", "裁定済みも含む");
        case EVERY_ITEM -> say("Every item", "すべての項目");
      };
    }
  }

  /** Kept, since a new listing would lack the cases that have just been decided. */
  private record Listed(Scope scope, List<Case> cases) {}

  private final CampaignSite context;
  private final Adjudication adjudication;
  private final Shortcuts keys;
  private final Label heading;
  private final RowTable<Case> queue;
  private final HistoryTable history;
  private final ItemPage page;
  private final Composite choices;
  private final Text note;
  private final LatestOnlyJob listing;
  private CampaignSnapshot snapshot;
  private boolean busy;

  private AdjudicationPanel(CampaignSite context, CampaignSnapshot snapshot) {
    this.context = context;
    this.snapshot = snapshot;
    adjudication =
        new Adjudication(context.campaign(), System.getProperty("user.name"), Clock.systemUTC());
    WidgetFactory widgets = context.widgets();
    Composite whole = widgets.column(context.body());
    keys = new Shortcuts(whole);
    SashForm split = WidgetFactory.full(widgets.split(whole, SWT.HORIZONTAL));
    SashForm left = widgets.split(split, SWT.VERTICAL);
    Composite card = widgets.card(left, "");
    Composite bar = widgets.heading(card, "");
    heading = (Label) bar.getChildren()[0];
    widgets
        .choice(
            bar, Stream.of(Scope.values()).map(Scope::title).toList(), i -> list(Scope.values()[i]))
        .select(
            context.site().kept(Listed.class).map(Listed::scope).orElse(Scope.WAITING).ordinal());
    queue = WidgetFactory.full(new RowTable<>(card, widgets, columns()));
    history =
        new HistoryTable(
            widgets.card(left, say("Labels, notes and history", "ラベル・メモ・履歴")), widgets);
    Composite right = widgets.column(split);
    page = new ItemPage(WidgetFactory.full(widgets.card(right, "")), context);
    choices = WidgetFactory.wide(widgets.column(right));
    Composite tools = WidgetFactory.wide(widgets.row(right, 4));
    KeyButton.bound(tools, widgets, keys, ShortcutKey.EXCLUDE, say("Exclude", "除外"), this::exclude);
    KeyButton.bound(
        tools, widgets, keys, ShortcutKey.WITHDRAW, say("Withdraw", "裁定を取り消す"), this::withdraw);
    KeyButton.bound(tools, widgets, keys, ShortcutKey.REASON, say("Note", "メモ"), this::writeNote);
    note =
        WidgetFactory.wide(
            widgets.field(tools, say("The reason; needed to exclude", "理由（除外には必須）"), 0));
    widgets.restoreWeights(left, "adjudicate-tab left", 50, 50);
    widgets.restoreWeights(split, "adjudicate-tab", 40, 60);
    listing = new LatestOnlyJob(widgets.jobs(), queue);
  }

  static void open(CampaignSite context) {
    context.load(
        snapshot -> snapshot, (snapshot, same) -> new AdjudicationPanel(context, snapshot).start());
  }

  private void start() {
    ExportMenu.add(context);
    page.view().scrollWith(keys);
    keys.whileHeld(ShortcutKey.ROW, step -> queue.select(queue.selectedIndex() + step))
        .onEach(ShortcutKey.DECIDE, this::decide);
    note.addListener(SWT.DefaultSelection, event -> keys.takeFocus());
    queue.onSelect(this::show);
    context.site().kept(Listed.class).ifPresentOrElse(this::showQueue, () -> list(Scope.WAITING));
  }

  private List<TableColumnSpec<Case>> columns() {
    boolean several = context.campaign().form().getQuestions().size() > 1;
    return List.of(
        TableColumnSpec.text(
            say("Item", "項目"),
            18,
            each -> each.item().name() + (several ? " " + each.question().getName() : "")),
        TableColumnSpec.text(
            say("Recipes", "レシピ"), 30, each -> ItemPage.recipes(snapshot, each.item())),
        TableColumnSpec.text(
            say("Why", "理由"),
            30,
            each ->
                each.causes().stream()
                    .map(Adjudication.Cause::label)
                    .collect(Collectors.joining(", "))),
        TableColumnSpec.text(say("Decision", "裁定"), 22, this::decision));
  }

  private String decision(Case each) {
    return snapshot
        .decision(each.item(), each.question().getName())
        .map(made -> HistoryTable.wording(each.question(), made))
        .orElse("");
  }

  private void list(Scope scope) {
    CampaignSnapshot read = snapshot;
    listing.run(
        say("Listing", "一覧を作成中"),
        progress ->
            scope == Scope.EVERY_ITEM
                ? Adjudication.all(read)
                : Adjudication.queue(read, scope == Scope.DECIDED_TOO),
        cases -> showQueue(new Listed(scope, cases)));
  }

  private void showQueue(Listed listed) {
    context.site().keep(Listed.class, listed);
    List<Case> cases = listed.cases;
    WidgetFactory.setText(heading, say("%,d in the queue", "%,d 件", cases.size()));
    page.clear();
    history.clear();
    WidgetFactory.clear(choices);
    queue.show(
        TableRows.of(cases),
        say(
            "Nothing awaits a decision. Disagreements, flags and skips come here.",
            "裁定待ちの項目はありません。不一致・要確認・スキップがここに並びます。"));
    queue.select(0);
    if (PartSite.isActive(queue)) {
      keys.takeFocus();
    }
  }

  private void show(Case each) {
    page.show(each.item());
    history.show(snapshot, each.item(), each.question());
    Optional<Decision> made = snapshot.decision(each.item(), each.question().getName());
    note.setText(made.map(Decision::note).orElse(""));
    List<Choice> options = each.question().getChoices();
    WidgetFactory.clear(choices);
    ((GridLayout) choices.getLayout()).numColumns = options.size();
    for (Choice choice : options) {
      int index = options.indexOf(choice);
      WidgetFactory.wide(
              new KeyButton(
                  choices,
                  context.widgets().theme(),
                  String.valueOf(index + 1),
                  Forms.wording(choice),
                  true,
                  () -> decide(index)))
          .setChosen(made.map(Decision::label).equals(Optional.of(choice.getName())));
    }
    choices.getParent().layout(true, true);
  }

  private void decide(int choice) {
    String why = note.getText().strip();
    queue
        .selection()
        .filter(each -> choice < each.question().getChoices().size())
        .ifPresent(
            each ->
                record(
                    () ->
                        adjudication.decide(
                            each.item(),
                            each.question(),
                            Forms.labels(each.question()).get(choice),
                            why),
                    1));
  }

  private void exclude() {
    String why = note.getText().strip();
    if (why.isEmpty()) {
      context
          .workspace()
          .showStatus(
              say("Write the reason and press Enter, then X.", "理由を入力して Enter、続けて X を押してください。"));
      writeNote();
    } else {
      queue.selection().ifPresent(each -> record(() -> adjudication.exclude(each.item(), why), 1));
    }
  }

  private void withdraw() {
    queue
        .selection()
        .ifPresent(
            each ->
                snapshot
                    .decision(each.item(), each.question().getName())
                    .map(
                        made ->
                            made.excluded()
                                ? context.campaign().form().getQuestions()
                                : List.of(each.question()))
                    .ifPresent(
                        questions ->
                            record(() -> adjudication.withdraw(each.item(), questions), 0)));
  }

  private void writeNote() {
    note.setFocus();
  }

  /**
   * A decided case stays in the list until it is listed again, so that a mistake can be corrected.
   */
  private void record(Runnable decision, int advance) {
    ItemFacts item = queue.selection().orElseThrow().item();
    if (busy || !page.shows(item)) {
      return;
    }
    busy = true;
    int at = queue.selectedIndex();
    CampaignSnapshot before = snapshot;
    context
        .workspace()
        .jobs()
        .run(
            queue,
            say("Saving", "保存中"),
            progress -> {
              decision.run();
              return before.withDecisionsNow();
            },
            after -> {
              busy = false;
              snapshot = after;
              context.workspace().announce(Topics.DECISIONS);
              queue.select(at + advance);
            },
            failure -> {
              busy = false;
              BackgroundJobs.report(queue, failure);
            });
  }
}
