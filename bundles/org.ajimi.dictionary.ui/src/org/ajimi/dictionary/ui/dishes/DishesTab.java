package org.ajimi.dictionary.ui.dishes;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.dictionary.Vocabulary;
import org.ajimi.dictionary.dishes.Candidates;
import org.ajimi.dictionary.dishes.Coverage;
import org.ajimi.dictionary.dishes.DishMethod;
import org.ajimi.dictionary.dishes.Extractor;
import org.ajimi.dictionary.dishes.Titles;
import org.ajimi.dictionary.dishes.Variants;
import org.ajimi.dictionary.ui.Editor;
import org.ajimi.ui.Jobs;
import org.ajimi.ui.Latest;
import org.ajimi.ui.TabMemory;
import org.ajimi.ui.widgets.EmptyState;
import org.ajimi.ui.widgets.Key;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.Tabs;
import org.ajimi.ui.widgets.Theme;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;

/** Keeps the corpus's coverage in step with the dictionary, and hands it to the lists and cards. */
public final class DishesTab {
  private final Editor editor;
  private final Titles titles;
  private final Tabs tabs;
  private final TabMemory<Integer> front;
  private final StackLayout stack = new StackLayout();
  private final List<Composite> boxes = new ArrayList<>();
  private final List<Worklist> lists;
  private final CoverageCard figures;
  private final TryCard trial;
  private final PreviewCard preview;
  private final Latest counting;
  private Optional<Coverage> coverage = Optional.empty();

  public static void fill(Composite host, Editor editor, Corpus corpus, CorpusVersion version) {
    Kit kit = editor.workspace().kit();
    Composite parent = kit.sheet(host);
    EmptyState waiting =
        new EmptyState(
            parent,
            kit,
            say("Dish names", "料理名"),
            say(
                "Ajimi reads the corpus's titles, to show which of them the dictionary covers.",
                "コーパスのタイトルを読み込み、辞書がカバーする範囲を表示します。"));
    kit.jobs()
        .run(
            parent,
            say("Reading titles", "タイトルを読み込み中"),
            progress -> Titles.of(corpus, version, progress),
            titles -> Kit.refill(parent, () -> new DishesTab(parent, editor, titles).start()),
            failure -> {
              waiting.offer(
                  say("Read the titles", "タイトルを読み込む"),
                  () -> Kit.refill(host, () -> fill(host, editor, corpus, version)));
              parent.layout(true, true);
              Jobs.report(parent, failure);
            });
  }

  private DishesTab(Composite parent, Editor editor, Titles titles) {
    this.editor = editor;
    this.titles = titles;
    front = new TabMemory<>(editor.workspace(), "dishes", List.of(0, 1, 2, 3));
    Kit kit = editor.workspace().kit();
    SashForm split = kit.split(parent, SWT.HORIZONTAL);
    Composite card = kit.card(split, "");
    Composite right = kit.column(split);
    kit.weigh(split, "dishes-tab", 53, 47);
    figures = new CoverageCard(right, kit, this::recount);
    preview = new PreviewCard(right, editor.workspace());
    trial = new TryCard(right, kit);
    Composite top = Kit.wide(kit.row(card, 2));
    ((GridLayout) top.getLayout()).marginWidth = Kit.GAP - 4;
    tabs =
        new Tabs(
            top,
            kit.theme(),
            List.of(
                say("Candidates", "候補"),
                say("Variants", "表記ゆれ"),
                say("Names", "名前"),
                say("Without a dish", "料理名なし")),
            this::turnTo);
    Kit.wide(kit.label(top, say("Keys 1 to 4", "キー 1〜4"), Theme.Face.SMALL, kit.theme().muted()))
        .setAlignment(SWT.RIGHT);
    Composite body = Kit.full(kit.sheet(card));
    body.setLayout(stack);
    IntStream.range(0, 4).forEach(index -> boxes.add(kit.column(body)));
    var variants = new Variants();
    lists =
        List.of(
            new CandidateList(boxes.get(0), editor, preview, new Candidates(variants)),
            new VariantList(boxes.get(1), editor, preview, variants),
            new DishNameList(boxes.get(2), editor, preview),
            new UnmatchedList(boxes.get(3), editor, preview, trial));
    counting = new Latest(kit.jobs(), split);
  }

  private void start() {
    for (Worklist list : lists) {
      list.keys()
          .on(Key.TRY, () -> trial.focus(list.keys()::takeFocus))
          .onEach(Key.WORKLIST, this::turnTo);
    }
    turnTo(front.get());
    editor.onChange(tabs, now -> recount());
  }

  private void turnTo(int index) {
    front.set(index);
    tabs.mark(index);
    stack.topControl = boxes.get(index);
    boxes.get(index).getParent().layout();
    if (tabs.isVisible()) {
      lists.get(index).keys().takeFocus();
    }
    preview.follow(lists.get(index));
    coverage.ifPresent(lists.get(index)::show);
  }

  private void recount() {
    record Counted(Coverage coverage, List<Coverage.Step> curve) {}
    Vocabulary vocabulary = editor.vocabulary();
    DishMethod method = figures.method();
    Optional<Coverage> known = coverage.filter(old -> old.extractor().method() == method);
    counting.run(
        say("Finding dishes", "料理名を抽出中"),
        progress -> {
          Coverage fresh =
              known
                  .map(old -> old.after(vocabulary))
                  .orElseGet(() -> Coverage.of(titles, new Extractor(vocabulary, method)));
          return new Counted(fresh, fresh.curve());
        },
        counted -> {
          coverage = Optional.of(counted.coverage);
          figures.show(counted.coverage, counted.curve);
          trial.use(counted.coverage.extractor());
          preview.use(counted.coverage);
          lists.get(front.get()).show(counted.coverage);
        });
  }
}
