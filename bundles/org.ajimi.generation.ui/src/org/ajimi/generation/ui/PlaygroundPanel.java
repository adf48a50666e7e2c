package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.generation.runs.GenerationSettings;
import org.ajimi.generation.runs.Prompt;
import org.ajimi.generation.runs.TextGenerator;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.tasks.TitlesTask;
import org.ajimi.ui.Commands;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.FormFields;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** A poster types a dish, its ingredients and a summary, and gets several titles. */
final class PlaygroundPanel {
  private static final int SUGGESTIONS = 5;

  private record Written(TrainingRun run, List<String> texts) {}

  private final PartSite site;
  private final ModelsState modelsState;
  private final Text dish;
  private final Text ingredients;
  private final Text summary;
  private final ModelChoice model;
  private final DecodingFields decoding;
  private final StyledOutput titles;
  private final LatestOnlyJob writing;

  PlaygroundPanel(PartSite site, ModelsState modelsState, List<TrainingRun> models) {
    this.site = site;
    this.modelsState = modelsState;
    WidgetFactory widgets = modelsState.widgets();
    SashForm split = widgets.split(site.body(), SWT.HORIZONTAL);
    var fields = new FormFields(widgets.card(split, say("Your recipe", "あなたのレシピ")), widgets);
    dish =
        modelsState.remember(
            "dish", fields.text(say("Dish", "料理名"), "", say("such as 肉じゃが", "例: 肉じゃが")));
    ingredients =
        modelsState.remember(
            "ingredients",
            fields.text(say("Ingredients", "材料"), "", say("names between commas", "「、」で区切る")));
    summary = modelsState.remember("summary", fields.area(say("Summary", "紹介文"), "", 80));
    Composite row = WidgetFactory.wide(widgets.row(fields.line(""), 2));
    widgets.button(row, say("Suggest titles", "タイトルを提案"), this::write);
    widgets.note(row, site.workspace().keyLabel(Commands.WRITE));
    model = new ModelChoice(fields.line(say("Model", "モデル")), modelsState, models);
    decoding = new DecodingFields(fields, widgets, new TitlesTask(), SUGGESTIONS);
    String heading = say("Titles", "タイトルの候補");
    titles = new StyledOutput(widgets.card(split, heading), widgets.theme(), heading);
    titles.note(say("Suggestions appear here, the best first.", "候補をよい順に表示します。"));
    widgets.restoreWeights(split, "playground", 50, 50);
    writing = new LatestOnlyJob(modelsState.workspace.jobs(), split);
    Stream.of(dish, ingredients)
        .forEach(
            field ->
                field.addListener(
                    SWT.KeyDown,
                    event -> {
                      // On macOS, the text that an IME confirms comes with the key code of Enter.
                      if (event.character == SWT.CR) {
                        write();
                      }
                    }));
    site.onCommand(Commands.WRITE, split, () -> true, this::write);
    site.kept(Written.class).ifPresent(written -> show(written.run, written.texts));
  }

  private void write() {
    try {
      Prompt prompt = TitlesTask.typed(dish.getText(), ingredients.getText(), summary.getText());
      TrainingRun run = model.get();
      GenerationSettings decodingOptions = decoding.next();
      TextGenerator generator = modelsState.generator(TitlesTask.KEY);
      titles.clear().note(say("Writing…", "生成中…"));
      writing.run(
          say("Writing", "生成中"),
          progress -> generator.write(run, List.of(prompt), decodingOptions, progress).get(0),
          texts -> show(run, texts),
          titles::failed);
    } catch (Problem e) {
      writing.cancel();
      titles.failed(e);
    }
  }

  private void show(TrainingRun run, List<String> texts) {
    site.keep(Written.class, new Written(run, texts));
    titles.clear();
    for (int i = 0; i < texts.size(); i++) {
      titles.note((i + 1) + "   ").add(texts.get(i) + "\n", Theme.Face.TITLE).note("\n");
    }
    titles.note(say("%s reads: %s.", "%s の入力: %s", run.name(), run.reads()));
  }
}
