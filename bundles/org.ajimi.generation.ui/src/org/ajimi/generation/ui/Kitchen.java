package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.core.Tally;
import org.ajimi.corpus.Corpus;
import org.ajimi.generation.picking.Contender;
import org.ajimi.generation.picking.Picker;
import org.ajimi.generation.picking.Picking;
import org.ajimi.generation.picking.Rule;
import org.ajimi.generation.picking.Verdict;
import org.ajimi.ui.Latest;
import org.ajimi.ui.recipes.Page;
import org.ajimi.ui.recipes.PageView;
import org.ajimi.ui.widgets.Column;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.Rows;
import org.ajimi.ui.widgets.Typed;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** From the ingredients at hand to those that go together, the nearest recipes and new steps. */
final class Kitchen {
  private static final int PAUSE_MILLIS = 150;
  private static final int NEAREST = 10;

  private record Nearby(Picking.Near near, Recipe recipe) {}

  private record Answer(List<Tally> completions, List<Verdict> verdicts, List<Nearby> nearest) {}

  private final Studio studio;
  private final Larder larder;
  private final IngredientBox box;
  private final Combo rule;
  private final Text k;
  private final Verdicts verdicts;
  private final RowTable<Nearby> nearest;
  private final PageView page;
  private final Latest picking;
  private final Runnable pickAgain = this::pick;

  /** What the cook asked for. It waits for whichever picking is the next to finish. */
  private Optional<Runnable> order = Optional.empty();

  Kitchen(Composite area, Desk desk, List<Standing> all) {
    studio = desk.studio;
    larder = new Larder(studio.project);
    Kit kit = studio.kit();
    SashForm split = kit.split(area, SWT.HORIZONTAL);
    Composite left = kit.card(split, say("What is in your kitchen?", "手元にある材料は？"));
    box = new IngredientBox(left, studio);
    verdicts = new Verdicts(left, studio, box::correct);
    Composite how = Kit.wide(kit.row(left, 4));
    kit.text(how, say("Pick by", "選び方"));
    rule =
        Kit.wide(
            kit.choice(
                how,
                List.of(Contender.LEARNT.label(), Contender.NEAREST.label()),
                i -> pickAgain.run()));
    kit.text(how, "K");
    k = kit.field(how, "25", 40);
    var stove = new Stove(kit.card(split, say("Your recipe", "できあがったレシピ")), desk, all, larder);
    SashForm right = kit.split(split, SWT.VERTICAL);
    nearest =
        Kit.full(new RowTable<>(kit.card(right, say("Nearest recipes", "近いレシピ")), kit, columns()));
    page = Kit.full(new PageView(kit.card(right, ""), kit.theme()));
    kit.weigh(right, "kitchen right", 38, 62);
    kit.weigh(split, "kitchen", 32, 34, 34);
    nearest.onSelect(row -> page.show(Page.of(row.recipe)));
    nearest.addListener(
        SWT.KeyDown,
        event -> {
          if (Character.isSpaceChar(event.character)) {
            page.scroll((event.stateMask & SWT.SHIFT) == 0 ? 0.85 : -0.85);
          }
        });
    picking = new Latest(studio.workspace.jobs(), split);
    Runnable cook =
        () -> {
          order = Optional.of(() -> stove.cook(verdicts.kept(), nearestTitles()));
          pick();
        };
    stove.onStart(cook);
    Keys.onSubmit(box.text, cook);
    Stream.of(box.text, k)
        .forEach(
            field ->
                field.addListener(
                    SWT.Modify, event -> event.display.timerExec(PAUSE_MILLIS, pickAgain)));
    explain(say("Reading the corpus's ingredients…", "コーパスの材料を読み込み中…"));
    studio
        .workspace
        .jobs()
        .run(
            split,
            say("Reading the ingredients", "材料を読み込み中"),
            larder::picker,
            picker -> pickAgain.run(),
            this::fail);
  }

  private void serve() {
    Optional<Runnable> waiting = order;
    order = Optional.empty();
    waiting.ifPresent(Runnable::run);
  }

  private void pick() {
    if (box.text.isDisposed()) {
      return;
    }
    box.text.getDisplay().timerExec(-1, pickAgain);
    k.setEnabled(rule.getSelectionIndex() == 1);
    String list = box.text.getText();
    picking.cancel();
    if (list.isBlank()) {
      explain(
          say(
              "Ajimi ticks the ingredients that go together, and says why. You can overrule it.",
              "相性のよい材料に印を付け、その理由を示します。印は自由に付け外しできます。"));
      serve();
      return;
    }
    try {
      Rule by = rule();
      picking.run(
          say("Picking", "材料を選んでいます"),
          progress -> answer(list, by),
          answer -> {
            show(answer);
            serve();
          },
          this::fail);
    } catch (Problem e) {
      fail(e);
    }
  }

  private Rule rule() {
    if (rule.getSelectionIndex() == 0) {
      return Rule.DEFAULT;
    }
    return k.getText().isBlank() ? Rule.PUBLISHED : new Rule.Nearest(Typed.count("K", k.getText()));
  }

  /** The next key cancels this job, which must not throw away an index that is being rebuilt. */
  private Answer answer(String list, Rule by) {
    Picker picker = larder.picker(Progress.NONE);
    Picking picked = picker.pick(list, by, NEAREST);
    List<Recipe> recipes = picked.recipes(new Corpus(studio.project));
    String last = IngredientBox.lastWord(list);
    return new Answer(
        last.isBlank() ? List.of() : picker.complete(last, IngredientBox.COMPLETIONS),
        picked.verdicts(),
        IntStream.range(0, recipes.size())
            .mapToObj(i -> new Nearby(picked.nearest().get(i), recipes.get(i)))
            .toList());
  }

  private void show(Answer answer) {
    box.offer(answer.completions);
    verdicts.show(answer.verdicts);
    list(answer.nearest);
  }

  private void fail(Throwable failure) {
    order = Optional.empty();
    explain(Problem.describe(failure));
  }

  private void explain(String why) {
    box.offer(List.of());
    verdicts.explain(why);
    list(List.of());
  }

  private void list(List<Nearby> rows) {
    nearest.show(
        Rows.of(rows),
        say("Real recipes with your ingredients appear here.", "手元の材料に近い実際のレシピを表示します。"));
    page.show(Page.BLANK);
    nearest.select(0);
  }

  private List<String> nearestTitles() {
    return IntStream.range(0, nearest.size())
        .mapToObj(i -> nearest.row(i).orElseThrow().recipe.title())
        .toList();
  }

  private static List<Column<Nearby>> columns() {
    return List.of(
        Column.text(say("Title", "タイトル"), 48, row -> row.recipe.title()),
        Column.number(
            say("Cosine", "類似度"), 16, row -> String.format(Locale.ROOT, "%.2f", row.near.cosine())),
        Column.text(
            say("Also needs", "足りない材料"),
            36,
            row -> String.join(say(", ", "、"), row.near.missing())));
  }
}
