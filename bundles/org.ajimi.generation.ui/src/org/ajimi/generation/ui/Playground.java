package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.generation.runs.Run;
import org.ajimi.generation.runs.Style;
import org.ajimi.generation.runs.Task;
import org.ajimi.generation.runs.Writer;
import org.ajimi.generation.tasks.Prompt;
import org.ajimi.generation.tasks.TitleDrafts;
import org.ajimi.ui.Latest;
import org.ajimi.ui.widgets.Fields;
import org.ajimi.ui.widgets.Key;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.Theme;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** A poster types a dish, its ingredients and a summary, and gets several titles. */
final class Playground {
  private static final int SUGGESTIONS = 5;

  private final Studio studio;
  private final Text dish;
  private final Text ingredients;
  private final Text summary;
  private final ModelChoice model;
  private final StyleFields style;
  private final Prose titles;
  private final Latest writing;

  static void open(Composite area, Desk desk, List<Standing> all) {
    List<Run> models = Standing.models(all, Task.TITLES);
    if (models.isEmpty()) {
      desk.offerRun(
          area,
          say("No model writes titles yet", "タイトルを書くモデルはまだありません"),
          say(
              "Once a run has reached its first validation, type a dish and a few words here to get titles for it.",
              "学習が最初の検証まで進むと、料理名と短い紹介文からタイトルの候補を作れます。"));
    } else {
      new Playground(area, desk.studio, models);
    }
  }

  private Playground(Composite area, Studio studio, List<Run> models) {
    this.studio = studio;
    Kit kit = studio.kit();
    SashForm split = kit.split(area, SWT.HORIZONTAL);
    var fields = new Fields(kit.card(split, say("Your recipe", "あなたのレシピ")), kit);
    dish =
        studio.remember(
            "dish", fields.text(say("Dish", "料理名"), "", say("such as 肉じゃが", "例: 肉じゃが")));
    ingredients =
        studio.remember(
            "ingredients",
            fields.text(say("Ingredients", "材料"), "", say("names between commas", "「、」で区切る")));
    summary = studio.remember("summary", fields.area(say("Summary", "紹介文"), "", 80));
    Composite row = Kit.wide(kit.row(fields.line(""), 2));
    kit.button(row, say("Suggest titles", "タイトルを提案"), this::write);
    kit.note(row, Key.WRITE.cap());
    model = new ModelChoice(fields.line(say("Model", "モデル")), studio, models);
    style = new StyleFields(fields, kit, Task.TITLES, SUGGESTIONS);
    String heading = say("Titles", "タイトルの候補");
    titles = new Prose(kit.card(split, heading), kit.theme(), heading);
    titles.note(say("Suggestions appear here, the best first.", "候補をよい順に表示します。"));
    kit.weigh(split, "playground", 50, 50);
    writing = new Latest(studio.workspace.jobs(), split);
    Stream.of(dish, ingredients, summary).forEach(field -> Keys.onSubmit(field, this::write));
  }

  private void write() {
    try {
      Prompt prompt = TitleDrafts.typed(dish.getText(), ingredients.getText(), summary.getText());
      Run run = model.get();
      Style how = style.next();
      Writer writer = studio.writer(Task.TITLES);
      titles.clear().note(say("Writing…", "生成中…"));
      writing.run(
          say("Writing", "生成中"),
          progress -> writer.write(run, List.of(prompt), how, progress).get(0),
          texts -> show(run, texts),
          titles::failed);
    } catch (Problem e) {
      writing.cancel();
      titles.failed(e);
    }
  }

  private void show(Run run, List<String> texts) {
    titles.clear();
    for (int i = 0; i < texts.size(); i++) {
      titles.note((i + 1) + "   ").add(texts.get(i) + "\n", Theme.Face.TITLE).note("\n");
    }
    titles.note(say("%s reads: %s.", "%s の入力: %s", run.name(), run.plan().material().inputTitle()));
  }
}
