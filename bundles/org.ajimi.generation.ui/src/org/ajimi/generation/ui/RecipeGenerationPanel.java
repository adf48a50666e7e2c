package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ajimi.charts.Palette;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.evaluation.checks.FoodNameFinder;
import org.ajimi.generation.runs.GenerationSettings;
import org.ajimi.generation.runs.Prompt;
import org.ajimi.generation.runs.TextGenerator;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.tasks.IngredientMentions;
import org.ajimi.generation.tasks.InstructionsTask;
import org.ajimi.generation.tasks.TitlesTask;
import org.ajimi.ui.Commands;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.FormFields;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** Writes steps for the picked ingredients, and a title where there is a model for that. */
final class RecipeGenerationPanel {
  private record GeneratedRecipe(String title, String steps, IngredientMentions.Usage usage) {}

  private record Controls(ModelChoice model, DecodingFields decoding, StyledOutput page) {}

  private record Written(List<GeneratedRecipe> recipes) {}

  private final PartSite site;
  private final ModelsState modelsState;
  private final PickerCache pickerCache;
  private final Optional<TrainingRun> titleModel;
  private final Optional<Controls> controls;
  private final LatestOnlyJob writing;
  private Runnable start = () -> {};

  RecipeGenerationPanel(
      PartSite site, Composite card, List<RunSnapshot> all, PickerCache pickerCache) {
    this.site = site;
    modelsState = site.workspace().shared(ModelsState.class);
    this.pickerCache = pickerCache;
    titleModel = RunSnapshot.models(all, TitlesTask.KEY).stream().findFirst();
    writing = new LatestOnlyJob(modelsState.workspace.jobs(), card);
    List<TrainingRun> models = RunSnapshot.models(all, InstructionsTask.KEY);
    controls = models.isEmpty() ? Optional.empty() : Optional.of(build(card, models));
    if (models.isEmpty()) {
      modelsState
          .widgets()
          .paragraph(
              card,
              say(
                  "No model writes instructions yet. Train one, and it will write numbered steps for the ticked ingredients and the chosen dish.",
                  "手順を書くモデルはまだありません。学習すると、印を付けた材料と選んだ料理から番号付きの手順を作れます。"));
      modelsState
          .widgets()
          .button(
              card,
              say("Train one…", "学習する…"),
              () -> RunDialog.open(modelsState, InstructionsTask.KEY));
    }
  }

  private Controls build(Composite card, List<TrainingRun> models) {
    WidgetFactory widgets = modelsState.widgets();
    Composite bar = WidgetFactory.wide(widgets.row(card, 3));
    widgets
        .button(bar, say("Write the steps", "手順を書く"), () -> start.run())
        .setToolTipText(site.workspace().keyLabel(Commands.WRITE));
    var model = new ModelChoice(bar, modelsState, models);
    widgets.button(
        bar,
        say("Blind study…", "ブラインド調査…"),
        () -> StudyDialog.open(modelsState, List.of(model.get())));
    var page = new StyledOutput(card, widgets.theme(), say("Steps", "手順"));
    page.note(
        say(
            "The steps for the ticked ingredients, and all else that the chosen dish needs, appear here.",
            "印を付けた材料と、選んだ料理に必要なほかの材料で作る手順を表示します。"));
    site.kept(Written.class).ifPresent(written -> show(page, written.recipes));
    return new Controls(
        model,
        new DecodingFields(new FormFields(card, widgets), widgets, new InstructionsTask(), 1),
        page);
  }

  void onStart(Runnable action) {
    start = action;
  }

  /**
   * @param nearest the titles of the chosen or the nearest recipes, from which the new title's dish
   *     is taken
   */
  void generate(List<String> ingredients, List<String> nearest) {
    controls.ifPresent(
        ui -> {
          try {
            Function<Progress, List<GeneratedRecipe>> work =
                generationJob(ui, InstructionsTask.prompt(ingredients), nearest);
            ui.page.clear().note(say("Writing…", "生成中…"));
            writing.run(
                say("Writing", "生成中"),
                work,
                generated -> show(ui.page, generated),
                ui.page::failed);
          } catch (Problem e) {
            writing.cancel();
            ui.page.failed(e);
          }
        });
  }

  private Function<Progress, List<GeneratedRecipe>> generationJob(
      Controls ui, Prompt prompt, List<String> nearest) {
    TrainingRun run = ui.model.get();
    GenerationSettings decodingOptions = ui.decoding.next();
    TextGenerator generator = modelsState.generator(InstructionsTask.KEY);
    TextGenerator titles = modelsState.generator(TitlesTask.KEY);
    return progress -> {
      titleModel.ifPresent(it -> titles.start());
      List<String> texts = generator.write(run, List.of(prompt), decodingOptions, progress).get(0);
      FoodNameFinder foodNames = pickerCache.foodNames();
      String dish =
          nearest.stream()
              .flatMap(title -> foodNames.dishes().dish(title).stream())
              .findFirst()
              .orElse("");
      List<Prompt> drafts =
          texts.stream()
              .map(steps -> new Prompt("1", dish, prompt.ingredients(), Prompt.plain(steps), ""))
              .toList();
      Optional<List<List<String>>> titled =
          titleModel.map(it -> titles.write(it, drafts, it.task().decoding(), progress));
      var mentions = new IngredientMentions(prompt.ingredients(), foodNames);
      return IntStream.range(0, texts.size())
          .mapToObj(
              i ->
                  new GeneratedRecipe(
                      titled.map(all -> all.get(i).get(0)).orElse(""),
                      texts.get(i),
                      mentions.in(texts.get(i))))
          .toList();
    };
  }

  private void show(StyledOutput page, List<GeneratedRecipe> all) {
    site.keep(Written.class, new Written(all));
    page.clear();
    for (GeneratedRecipe generated : all) {
      if (!generated.title.isEmpty()) {
        page.add(generated.title + "\n", Theme.Face.TITLE);
      }
      int done = 0;
      for (IngredientMentions.Mark mark : generated.usage.marks()) {
        page.add(generated.steps.substring(done, mark.start()), Theme.Face.READING);
        mark(page, generated.steps.substring(mark.start(), mark.end()), mark.given());
        done = mark.end();
      }
      page.add(generated.steps.substring(done) + "\n\n", Theme.Face.READING);
      remark(page, say("Not used: ", "使われていない材料: "), generated.usage.unused());
      remark(page, say("Not given: ", "指定していない材料: "), generated.usage.invented());
    }
    mark(page, say("given", "指定した材料"), true);
    mark(page.note("   "), say("invented", "指定していない材料"), false);
    titleModel.ifPresent(
        run ->
            page.note(
                say(
                    "\nThe title is by %s, with the dish of the recipes beside it.",
                    "\nタイトルは %s が、隣のレシピの料理名を使って書きました。", run.name())));
  }

  private static void remark(StyledOutput page, String label, List<String> names) {
    if (!names.isEmpty()) {
      page.warning(label + String.join(say(", ", "、"), names) + "\n\n");
    }
  }

  /** A given ingredient is underlined and an invented one is boxed, so colour is not needed. */
  private void mark(StyledOutput page, String words, boolean given) {
    Palette palette = modelsState.widgets().theme().palette();
    page.add(
        words,
        Theme.Face.READING,
        style -> {
          style.background = Theme.color(given ? palette.added() : palette.removed());
          style.underline = given;
          style.borderStyle = given ? SWT.NONE : SWT.BORDER_DASH;
        });
  }
}
