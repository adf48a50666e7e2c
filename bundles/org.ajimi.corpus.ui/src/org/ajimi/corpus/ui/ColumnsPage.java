package org.ajimi.corpus.ui;

import static org.ajimi.core.Language.say;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.importing.ColumnTarget;
import org.ajimi.corpus.importing.ImportPlan;
import org.ajimi.corpus.importing.ImportPreview;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.dialogs.ListDialog;
import org.ajimi.ui.items.PageView;
import org.ajimi.ui.items.RecipePage;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/**
 * The wizard's second page: what each column becomes, beside the first recipes as they would be.
 */
final class ColumnsPage extends WizardPage {
  private static final int MAX_COLUMNS = 200;
  private static final int MAX_EXAMPLE = 80;
  private static final int MAX_LINES = 5;

  private record PlanWithPreview(ImportPlan plan, ImportPreview preview) {}

  private final Workspace workspace;
  private final WidgetFactory widgets;
  private final Supplier<ImportRequest> files;
  private final Map<String, ColumnTarget> choices = new HashMap<>();
  private Optional<ImportPlan> plan = Optional.empty();
  private Runnable preview = () -> {};

  ColumnsPage(Workspace workspace, Supplier<ImportRequest> files) {
    super("columns");
    this.workspace = workspace;
    widgets = workspace.widgets();
    this.files = files;
    setTitle(say("Check the columns", "列を確認"));
    setDescription(
        say(
            "Choose what each column becomes. The first recipes are shown as they will be imported.",
            "各列の取り込み先を選んでください。右側に、先頭のレシピが取り込み後の形で表示されます。"));
  }

  /** What the page shows. There is one whenever the page is complete. */
  ImportPlan plan() {
    return plan.orElseThrow();
  }

  @Override
  @NonNullByDefault({})
  public void createControl(Composite parent) {
    Composite whole = widgets.page(parent);
    Label recognised = widgets.paragraph(whole, "");
    recognised.setForeground(widgets.theme().foreground());
    Label passedOver = WidgetFactory.wide(widgets.link(whole, "", this::listPassedOver));
    SashForm split = WidgetFactory.full(widgets.split(whole, SWT.HORIZONTAL));
    var scroller = WidgetFactory.full(new ScrolledComposite(widgets.card(split, ""), SWT.V_SCROLL));
    Composite mapping = widgets.row(scroller, 3);
    mapping.setBackground(widgets.theme().surface());
    GridLayoutFactory.fillDefaults()
        .numColumns(3)
        .margins(WidgetFactory.GAP, WidgetFactory.GAP)
        .spacing(WidgetFactory.GAP, 4)
        .applyTo(mapping);
    scroller.setContent(mapping);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    SashForm right = widgets.split(split, SWT.VERTICAL);
    RowTable<Recipe> recipes =
        WidgetFactory.full(
            new RowTable<>(
                widgets.card(right, ""),
                widgets,
                List.of(TableColumnSpec.text(say("First recipes", "先頭のレシピ"), 1, Recipe::title))));
    PageView page = WidgetFactory.full(new PageView(widgets.card(right, ""), widgets.theme()));
    recipes.onSelect(recipe -> page.show(RecipePage.of(recipe)));
    right.setWeights(27, 73);
    widgets.restoreWeights(split, "import", 54, 46);
    var reading = new LatestOnlyJob(widgets.jobs(), split);
    preview =
        () -> {
          ImportRequest request = files.get();
          Optional<ImportPlan> known = plan;
          Map<String, ColumnTarget> chosen = Map.copyOf(choices);
          setPageComplete(false);
          if (known.isEmpty()) {
            setErrorMessage(null);
            setMessage(null);
            showLines(recognised, List.of(say("Looking at the files…", "ファイルを確認しています…")));
            showLines(passedOver, List.of());
            WidgetFactory.clear(mapping);
            recipes.show(TableRows.of(List.of()), "");
            page.show(RecipePage.BLANK);
          }
          reading.run(
              say("Reading the file", "ファイルを読み込み中"),
              progress -> {
                ImportPlan found =
                    known
                        .orElseGet(() -> ImportPlan.of(request, workspace.services(), progress))
                        .with(chosen);
                return new PlanWithPreview(found, ImportPreview.of(found, progress));
              },
              previewed -> {
                ImportPreview result = previewed.preview();
                plan = Optional.of(previewed.plan());
                showLines(
                    recognised,
                    Stream.concat(
                            previewed.plan().recognised().stream()
                                .map(ImportPlan.Recognised::describe),
                            result.notes().stream())
                        .limit(MAX_LINES)
                        .toList());
                int others = previewed.plan().passedOver().size();
                showLines(
                    passedOver,
                    others == 0
                        ? List.of()
                        : List.of(
                            say(
                                "Files that will be passed over: %,d. See why…",
                                "対象外のファイル: %,d 件。理由を見る…", others)));
                WidgetFactory.refill(
                    mapping,
                    () ->
                        result.columns().stream().limit(MAX_COLUMNS).forEach(c -> add(mapping, c)));
                scroller.setMinHeight(mapping.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
                page.show(RecipePage.BLANK);
                recipes.show(TableRows.of(result.recipes()), "");
                recipes.select(0);
                validate(result);
              },
              failure -> {
                showLines(recognised, List.of());
                setErrorMessage(Problem.describe(failure));
              });
        };
    setControl(whole);
  }

  private void listPassedOver() {
    ListDialog.open(
        workspace,
        say("Files that will be passed over", "対象外のファイル"),
        say("The other files can be imported without these.", "これら以外のファイルは、このまま取り込めます。"),
        plan().passedOver(),
        Optional.empty());
  }

  private static void showLines(Label label, List<String> lines) {
    WidgetFactory.setText(label, String.join("\n", lines));
    WidgetFactory.setShown(label, !lines.isEmpty());
    label.getParent().layout();
  }

  @Override
  public void setVisible(boolean visible) {
    super.setVisible(visible);
    if (visible) {
      choices.clear();
      plan = Optional.empty();
      preview.run();
    }
  }

  private void add(Composite mapping, ImportPreview.Column column) {
    widgets
        .label(mapping, column.header(), Theme.Face.STRONG, widgets.theme().foreground())
        .setLayoutData(new GridData(110, SWT.DEFAULT));
    String example = column.example().replaceAll("\\s+", " ");
    WidgetFactory.wide(
        widgets.note(mapping, example.substring(0, Math.min(MAX_EXAMPLE, example.length()))));
    widgets
        .choice(
            mapping,
            Stream.of(ColumnTarget.values()).map(ColumnTarget::label).toList(),
            index -> choose(column.header(), ColumnTarget.values()[index]))
        .select(column.target().ordinal());
  }

  /** A field that one column fills is taken from the column that had it. */
  private void choose(String header, ColumnTarget target) {
    if (!target.isList() && target != ColumnTarget.IGNORE) {
      choices.replaceAll((other, old) -> old == target ? ColumnTarget.KEEP : old);
    }
    choices.put(header, target);
    preview.run();
  }

  private void validate(ImportPreview result) {
    boolean titled =
        result.columns().stream().anyMatch(column -> column.target() == ColumnTarget.TITLE);
    setErrorMessage(
        titled ? null : say("Choose the column that holds the title.", "タイトルの列を選んでください。"));
    setMessage(result.problems().isEmpty() ? null : result.problems().get(0), WARNING);
    setPageComplete(titled);
  }
}
