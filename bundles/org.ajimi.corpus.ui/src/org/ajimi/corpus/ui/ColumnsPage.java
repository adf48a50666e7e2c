package org.ajimi.corpus.ui;

import static org.ajimi.core.Language.say;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ajimi.cli.FrameworkServices;
import org.ajimi.core.Problem;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.importing.ImportPlan;
import org.ajimi.corpus.importing.ImportPreview;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.corpus.importing.Target;
import org.ajimi.ui.Latest;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.recipes.Page;
import org.ajimi.ui.recipes.PageView;
import org.ajimi.ui.widgets.Column;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.ListDialog;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.Rows;
import org.ajimi.ui.widgets.Theme;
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

  private record Seen(ImportPlan plan, ImportPreview preview) {}

  private final Workspace workspace;
  private final Kit kit;
  private final Supplier<ImportRequest> files;
  private final Map<String, Target> choices = new HashMap<>();
  private Optional<ImportPlan> plan = Optional.empty();
  private Runnable preview = () -> {};

  ColumnsPage(Workspace workspace, Supplier<ImportRequest> files) {
    super("columns");
    this.workspace = workspace;
    kit = workspace.kit();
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
    Composite whole = kit.page(parent);
    Label recognised = kit.paragraph(whole, "");
    recognised.setForeground(kit.theme().ink());
    Label passedOver = Kit.wide(kit.link(whole, "", this::listPassedOver));
    SashForm split = Kit.full(kit.split(whole, SWT.HORIZONTAL));
    var scroller = Kit.full(new ScrolledComposite(kit.card(split, ""), SWT.V_SCROLL));
    Composite mapping = kit.row(scroller, 3);
    mapping.setBackground(kit.theme().surface());
    GridLayoutFactory.fillDefaults()
        .numColumns(3)
        .margins(Kit.GAP, Kit.GAP)
        .spacing(Kit.GAP, 4)
        .applyTo(mapping);
    scroller.setContent(mapping);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    SashForm right = kit.split(split, SWT.VERTICAL);
    RowTable<Recipe> recipes =
        Kit.full(
            new RowTable<>(
                kit.card(right, ""),
                kit,
                List.of(Column.text(say("First recipes", "先頭のレシピ"), 1, Recipe::title))));
    PageView page = Kit.full(new PageView(kit.card(right, ""), kit.theme()));
    recipes.onSelect(recipe -> page.show(Page.of(recipe)));
    right.setWeights(27, 73);
    kit.weigh(split, "import", 54, 46);
    var reading = new Latest(kit.jobs(), split);
    preview =
        () -> {
          ImportRequest request = files.get();
          Optional<ImportPlan> known = plan;
          Map<String, Target> chosen = Map.copyOf(choices);
          setPageComplete(false);
          if (known.isEmpty()) {
            setErrorMessage(null);
            setMessage(null);
            tell(recognised, List.of(say("Looking at the files…", "ファイルを確認しています…")));
            tell(passedOver, List.of());
            Kit.clear(mapping);
            recipes.show(Rows.of(List.of()), "");
            page.show(Page.BLANK);
          }
          reading.run(
              say("Reading the file", "ファイルを読み込み中"),
              progress -> {
                ImportPlan found =
                    known
                        .orElseGet(() -> ImportPlan.of(request, new FrameworkServices(), progress))
                        .with(chosen);
                return new Seen(found, ImportPreview.of(found, progress));
              },
              seen -> {
                ImportPreview result = seen.preview();
                plan = Optional.of(seen.plan());
                tell(
                    recognised,
                    Stream.concat(
                            seen.plan().recognised().stream().map(ImportPlan.Recognised::describe),
                            result.notes().stream())
                        .limit(MAX_LINES)
                        .toList());
                int others = seen.plan().passedOver().size();
                tell(
                    passedOver,
                    others == 0
                        ? List.of()
                        : List.of(
                            say(
                                "Files that will be passed over: %,d. See why…",
                                "対象外のファイル: %,d 件。理由を見る…", others)));
                Kit.refill(
                    mapping,
                    () ->
                        result.columns().stream().limit(MAX_COLUMNS).forEach(c -> add(mapping, c)));
                scroller.setMinHeight(mapping.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
                page.show(Page.BLANK);
                recipes.show(Rows.of(result.recipes()), "");
                recipes.select(0);
                judge(result);
              },
              failure -> {
                tell(recognised, List.of());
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

  private static void tell(Label label, List<String> lines) {
    Kit.setText(label, String.join("\n", lines));
    Kit.reveal(label, !lines.isEmpty());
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
    kit.label(mapping, column.header(), Theme.Face.STRONG, kit.theme().ink())
        .setLayoutData(new GridData(110, SWT.DEFAULT));
    String example = column.example().replaceAll("\\s+", " ");
    Kit.wide(kit.note(mapping, example.substring(0, Math.min(MAX_EXAMPLE, example.length()))));
    kit.choice(
            mapping,
            Stream.of(Target.values()).map(Target::label).toList(),
            index -> choose(column.header(), Target.values()[index]))
        .select(column.target().ordinal());
  }

  /** A field that one column fills is taken from the column that had it. */
  private void choose(String header, Target target) {
    if (!target.isList() && target != Target.IGNORE) {
      choices.replaceAll((other, old) -> old == target ? Target.KEEP : old);
    }
    choices.put(header, target);
    preview.run();
  }

  private void judge(ImportPreview result) {
    boolean titled = result.columns().stream().anyMatch(column -> column.target() == Target.TITLE);
    setErrorMessage(
        titled ? null : say("Choose the column that holds the title.", "タイトルの列を選んでください。"));
    setMessage(result.problems().isEmpty() ? null : result.problems().get(0), WARNING);
    setPageComplete(titled);
  }
}
