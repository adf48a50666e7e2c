package org.ajimi.annotation.ui.label;

import static org.ajimi.core.Language.say;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ajimi.annotation.AnswerRules;
import org.ajimi.annotation.DisplayedItem;
import org.ajimi.annotation.Guideline;
import org.ajimi.annotation.Response;
import org.ajimi.annotation.labelling.LabellingSession;
import org.ajimi.annotation.labelling.LabellingSession.View;
import org.ajimi.annotation.ui.CampaignSite;
import org.ajimi.annotation.ui.team.PackageDialogs;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.ajimi.model.form.Form;
import org.ajimi.model.form.Question;
import org.ajimi.ui.items.AnswerPanel;
import org.ajimi.ui.items.ItemView;
import org.ajimi.ui.items.PageView;
import org.ajimi.ui.items.RecipePage;
import org.ajimi.ui.widgets.AccessibleElement.Role;
import org.ajimi.ui.widgets.EmptyState;
import org.ajimi.ui.widgets.KeyButton;
import org.ajimi.ui.widgets.MarkdownView;
import org.ajimi.ui.widgets.ShortcutKey;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.swt.widgets.Text;

/** The item, its guideline and the keys. The next item shows only once the answer is on disk. */
final class LabellingView implements AnswerPanel.Listener {
  /** The pages are those of the panes, and blank past the last item. */
  private record Shown(View view, List<RecipePage> pages) {
    RecipePage page() {
      return pages.get(pages.size() - 1);
    }
  }

  private record ActionResult(Shown shown, String saved) {}

  private final CampaignSite context;
  private final LabellingSession session;
  private final ItemView itemView;
  private final SashForm split;
  private final Composite workArea;
  private final Shortcuts keys;
  private final Label position;
  private final ProgressBar progress;
  private final Label counts;
  private final List<PageView> panes = new ArrayList<>();

  /** The last of the panes, which the keys scroll. */
  private final PageView page;

  private final Composite finished;
  private final Label notice;
  private final AnswerPanel answerPanel;
  private final Text note;
  private final KeyButton flag;
  private Optional<Shown> shown = Optional.empty();
  private long shownAt;
  private boolean busy;

  LabellingView(CampaignSite context, LabellingSession session, Guideline guideline) {
    this.context = context;
    this.session = session;
    WidgetFactory widgets = context.widgets();
    Composite whole = widgets.column(context.body());
    keys = new Shortcuts(whole);
    split = WidgetFactory.full(widgets.split(whole, SWT.HORIZONTAL));
    workArea = widgets.column(split);
    Form form = context.campaign().form();
    Services services = context.workspace().services();
    itemView = ItemView.of(form, services);
    List<Integer> widths = itemView.widths(context.campaign().compares());
    Composite itemArea =
        widths.isEmpty() ? workArea : WidgetFactory.full(widgets.split(workArea, SWT.HORIZONTAL));
    while (panes.size() < Math.max(1, widths.size() - 1)) {
      Composite card = WidgetFactory.full(widgets.card(itemArea, ""));
      panes.add(WidgetFactory.full(new PageView(card, widgets.theme())));
    }
    page = panes.get(panes.size() - 1);
    finished = WidgetFactory.full(widgets.container(page.getParent()));
    notice = widgets.paragraph(workArea, "");
    notice.setFont(widgets.theme().font(Theme.Face.STRONG));
    answerPanel =
        new AnswerPanel(
            widths.isEmpty() ? workArea : widgets.card(itemArea, ""),
            widgets,
            form,
            services,
            keys,
            this);
    if (itemArea instanceof SashForm sashes) {
      widgets.restoreWeights(
          sashes,
          itemView.key() + " " + widths.get(1),
          widths.stream().mapToInt(Integer::intValue).toArray());
    }
    Composite bar = WidgetFactory.wide(widgets.row(workArea, 6));
    KeyButton.bound(
        bar,
        widgets,
        keys,
        ShortcutKey.UNDO_ANSWER,
        say("Undo", "元に戻す"),
        () -> act(LabellingSession::undo));
    KeyButton.bound(bar, widgets, keys, ShortcutKey.SKIP, say("Skip", "スキップ"), this::skip);
    flag =
        KeyButton.bound(bar, widgets, keys, ShortcutKey.FLAG, say("Flag", "要確認"), this::toggleFlag)
            .withRole(Role.CHECK_BUTTON);
    KeyButton.bound(
        bar,
        widgets,
        keys,
        ShortcutKey.GUIDELINE,
        say("Guideline", "ガイドライン"),
        this::toggleGuideline);
    KeyButton.bound(bar, widgets, keys, ShortcutKey.NOTE, say("Note", "メモ"), this::writeNote);
    note = WidgetFactory.wide(widgets.field(bar, say("Enter saves it", "Enter で保存"), 0));
    note.setTextLimit(AnswerRules.MAX_NOTE_LENGTH);
    Composite status = WidgetFactory.wide(widgets.row(workArea, 3));
    position = WidgetFactory.wide(widgets.note(status, ""));
    counts = WidgetFactory.wide(widgets.note(status, ""));
    counts.setAlignment(SWT.RIGHT);
    progress = new ProgressBar(status, SWT.SMOOTH);
    MarkdownView.fill(widgets.card(split, ""), widgets, guideline.text());
    widgets.restoreWeights(split, "desk", 75, 25);
    split.setMaximizedControl(guideline.text().isBlank() ? workArea : null);
  }

  void start() {
    page.scrollWith(keys);
    keys.whileHeld(ShortcutKey.BROWSE, step -> act(s -> s.browse(step)))
        .on(ShortcutKey.NEXT_OPEN_ITEM, () -> act(LabellingSession::goToOpen))
        .onEach(
            ShortcutKey.QUESTION,
            stroke -> act(s -> s.focus(s.view().question() + ShortcutKey.direction(stroke))));
    note.addListener(SWT.DefaultSelection, event -> leaveNote());
    note.addListener(
        SWT.Traverse,
        event -> {
          if (event.detail == SWT.TRAVERSE_ESCAPE) {
            note.setText(response().note());
            leaveNote();
          }
        });
    note.addListener(SWT.Dispose, event -> saveNoteOnLeaving());
    WidgetFactory.setShown(finished, false);
    act(s -> {});
    keys.takeFocus();
  }

  @Override
  public void answered(int question, String label, String reason) {
    Duration spent = spent();
    act(
        say("Saved: %s", "保存しました: %s", CampaignSite.wording(questions().get(question), label)),
        s -> {
          s.focus(question);
          s.label(label, reason, spent);
        });
  }

  @Override
  public void commented(int question, String text) {
    Duration spent = spent();
    act(
        say("Saved", "保存しました"),
        s -> {
          s.focus(question);
          s.comment(text, spent);
        });
  }

  private void skip() {
    Duration spent = spent();
    act(s -> s.skip(spent));
  }

  private void toggleFlag() {
    act(s -> s.remark(response -> response.withFlag(!response.flagged())));
  }

  private void toggleGuideline() {
    split.setMaximizedControl(split.getMaximizedControl() == null ? workArea : null);
  }

  private void writeNote() {
    note.setFocus();
    note.setSelection(note.getCharCount());
  }

  private void leaveNote() {
    keys.takeFocus();
    act(s -> {});
  }

  private void saveNoteOnLeaving() {
    if (!busy && !note.getText().strip().equals(response().note())) {
      Consumer<LabellingSession> saving = noteSaving();
      context
          .workspace()
          .jobs()
          .runToEnd(
              () -> {
                synchronized (session) {
                  saving.accept(session);
                }
              });
    }
  }

  private Consumer<LabellingSession> noteSaving() {
    String typed = note.getText().strip();
    return typed.equals(response().note()) ? s -> {} : s -> s.remark(old -> old.withNote(typed));
  }

  private Duration spent() {
    return Duration.ofNanos(System.nanoTime() - shownAt);
  }

  private Response response() {
    return shown
        .map(Shown::view)
        .filter(view -> view.displayed().isPresent())
        .map(view -> view.responses().get(view.question()))
        .orElse(Response.NONE);
  }

  private List<Question> questions() {
    return context.campaign().form().getQuestions();
  }

  private void act(Consumer<LabellingSession> action) {
    act("", action);
  }

  /**
   * Nothing is done during a save. The answer panel keeps those answers that belong to the same
   * item.
   *
   * @param saved what a screen reader says first, once the action is done
   */
  private void act(String saved, Consumer<LabellingSession> action) {
    if (busy) {
      return;
    }
    busy = true;
    answerPanel.await();
    Optional<Shown> before = shown;
    Consumer<LabellingSession> withNote = noteSaving().andThen(action);
    context
        .workspace()
        .jobs()
        .run(
            page,
            say("Saving", "保存中"),
            p -> {
              // After a change of appearance, the view before may still be saving its note.
              synchronized (session) {
                return perform(withNote, saved, before);
              }
            },
            this::showResult,
            this::fail);
  }

  private ActionResult perform(
      Consumer<LabellingSession> action, String saved, Optional<Shown> before) {
    View now = session.view();
    // After a failure to show the next item, the session is ahead of the screen.
    boolean current =
        before
            .filter(
                old ->
                    old.view.position() == now.position() && old.view.question() == now.question())
            .isPresent();
    if (current) {
      action.accept(session);
    }
    View next = session.view();
    return new ActionResult(
        before
            .filter(old -> old.view.position() == next.position())
            .map(old -> new Shown(next, old.pages))
            .or(() -> next.displayed().map(displayed -> new Shown(next, itemView.panes(displayed))))
            .orElse(new Shown(next, Collections.nCopies(panes.size(), RecipePage.BLANK))),
        current && now.displayed().isPresent() ? saved : "");
  }

  private void showResult(ActionResult result) {
    Shown next = result.shown;
    String titles =
        next.view
            .displayed()
            .filter(displayed -> page.page() != next.page())
            .map(displayed -> itemView.spoken(displayed.item(), next.page()))
            .orElse("");
    keys.announce(SpokenAnnouncement.of(result.saved, next.view, titles, questions()));
    show(next);
  }

  private void show(Shown next) {
    View view = next.view;
    if (shown
        .filter(
            old -> old.view.position() == view.position() && old.view.question() == view.question())
        .isEmpty()) {
      shownAt = System.nanoTime();
    }
    shown = Optional.of(next);
    busy = false;
    boolean atEnd = view.displayed().isEmpty();
    for (int i = 0; i < panes.size(); i++) {
      panes.get(i).show(next.pages.get(i));
    }
    WidgetFactory.setShown(page, !atEnd);
    WidgetFactory.setShown(finished, atEnd);

    note.setText(response().note());
    note.setEnabled(!atEnd);
    flag.setChosen(response().flagged());
    position.setText(atEnd ? "" : positionOf(view));
    counts.setText(view.summary());
    progress.setMaximum(Math.max(1, view.total()));
    progress.setSelection(view.labelled());
    showNotice(PracticeFeedback.on(view, questions()), context.widgets().theme().accent());
    if (atEnd) {
      WidgetFactory.refill(finished, () -> finish(view));
    }
    answerPanel.show(view.displayed().map(DisplayedItem::item), view.responses(), view.question());
  }

  private String positionOf(View view) {
    return say("Item %,d   ← → look around", "項目 %,d   ← → で前後を表示", view.position() + 1)
        + (response().skipped() ? say("   (skipped)", "   （スキップ済み）") : "");
  }

  private void finish(View view) {
    var state =
        new EmptyState(
            finished,
            context.widgets(),
            view.skipped() == 0
                ? say("All done", "すべて完了しました")
                : say("Only skipped items are left", "残りはスキップした項目だけです"),
            say(
                "Every answer is saved. Z takes the last one back, and ← shows them again.",
                "回答はすべて保存されています。Z で直前の回答を取り消し、← で見直せます。"));
    if (view.skipped() > 0) {
      state.addButton(
          say("Go to a skipped item", "スキップした項目へ"), () -> act(LabellingSession::goToSkipped));
    }
    PackageDialogs.addSendBackButton(context, state::addButton);
  }

  private void fail(Throwable failure) {
    busy = false;
    answerPanel.resume();
    String why =
        say("Not saved. %s (F5 reloads.)", "保存できませんでした。%s（F5 で再読み込み）", Problem.describe(failure));
    showNotice(why, context.widgets().theme().warning());
    keys.announce(why);
  }

  private void showNotice(String text, Color color) {
    if (!text.isEmpty() || notice.getVisible()) {
      notice.setForeground(color);
      WidgetFactory.setText(notice, text);
      WidgetFactory.setShown(notice, !text.isEmpty());
      workArea.layout();
    }
  }
}
