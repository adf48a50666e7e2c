package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ajimi.charts.Palette;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.evaluation.checks.Checker;
import org.ajimi.generation.runs.Run;
import org.ajimi.generation.runs.Style;
import org.ajimi.generation.runs.Task;
import org.ajimi.generation.runs.Writer;
import org.ajimi.generation.tasks.Instructions;
import org.ajimi.generation.tasks.Mentions;
import org.ajimi.generation.tasks.Prompt;
import org.ajimi.ui.Latest;
import org.ajimi.ui.widgets.Fields;
import org.ajimi.ui.widgets.Key;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.Theme;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** Writes steps for the picked ingredients, and a title where there is a model for that. */
final class Stove {
  private record Cooked(String title, String steps, Mentions.Usage usage) {}

  private record Controls(ModelChoice model, StyleFields style, Prose page) {}

  private final Studio studio;
  private final Larder larder;
  private final Optional<Run> titler;
  private final Optional<Controls> controls;
  private final Latest writing;
  private Runnable start = () -> {};

  Stove(Composite card, Desk desk, List<Standing> all, Larder larder) {
    studio = desk.studio;
    this.larder = larder;
    titler = Standing.models(all, Task.TITLES).stream().findFirst();
    writing = new Latest(studio.workspace.jobs(), card);
    List<Run> models = Standing.models(all, Task.INSTRUCTIONS);
    controls = models.isEmpty() ? Optional.empty() : Optional.of(build(card, models));
    if (models.isEmpty()) {
      studio
          .kit()
          .paragraph(
              card,
              say(
                  "No model writes instructions yet. Train one, and it will write numbered steps for the ticked ingredients.",
                  "手順を書くモデルはまだありません。学習すると、印を付けた材料から番号付きの手順を作れます。"));
      studio
          .kit()
          .button(card, say("Train one…", "学習する…"), () -> RunDialog.open(desk, Task.INSTRUCTIONS));
    }
  }

  private Controls build(Composite card, List<Run> models) {
    Kit kit = studio.kit();
    Composite bar = Kit.wide(kit.row(card, 3));
    kit.button(bar, say("Write the steps", "手順を書く"), () -> start.run())
        .setToolTipText(Key.WRITE.cap());
    var model = new ModelChoice(bar, studio, models);
    kit.button(
        bar, say("Blind study…", "ブラインド調査…"), () -> StudyDialog.open(studio, List.of(model.get())));
    var page = new Prose(card, kit.theme(), say("Steps", "手順"));
    page.note(say("The steps for the ticked ingredients appear here.", "印を付けた材料で作る手順を表示します。"));
    return new Controls(
        model, new StyleFields(new Fields(card, kit), kit, Task.INSTRUCTIONS, 1), page);
  }

  void onStart(Runnable action) {
    start = action;
  }

  /**
   * @param nearest the titles of the nearest recipes, which lend the title its dish
   */
  void cook(List<String> ingredients, List<String> nearest) {
    controls.ifPresent(
        with -> {
          try {
            Function<Progress, List<Cooked>> work =
                order(with, Instructions.prompt(ingredients), nearest);
            with.page.clear().note(say("Writing…", "生成中…"));
            writing.run(
                say("Writing", "生成中"), work, cooked -> show(with.page, cooked), with.page::failed);
          } catch (Problem e) {
            writing.cancel();
            with.page.failed(e);
          }
        });
  }

  private Function<Progress, List<Cooked>> order(
      Controls with, Prompt prompt, List<String> nearest) {
    Run run = with.model.get();
    Style style = with.style.next();
    Writer writer = studio.writer(Task.INSTRUCTIONS);
    Writer titles = studio.writer(Task.TITLES);
    return progress -> {
      titler.ifPresent(it -> titles.start());
      List<String> texts = writer.write(run, List.of(prompt), style, progress).get(0);
      Checker checker = larder.checker();
      String dish =
          nearest.stream()
              .flatMap(title -> checker.dishes().dish(title).stream())
              .findFirst()
              .orElse("");
      List<Prompt> drafts =
          texts.stream()
              .map(steps -> new Prompt("1", dish, prompt.ingredients(), Prompt.plain(steps), ""))
              .toList();
      Optional<List<List<String>>> titled =
          titler.map(it -> titles.write(it, drafts, Style.usual(Task.TITLES), progress));
      var mentions = new Mentions(prompt.ingredients(), checker);
      return IntStream.range(0, texts.size())
          .mapToObj(
              i ->
                  new Cooked(
                      titled.map(all -> all.get(i).get(0)).orElse(""),
                      texts.get(i),
                      mentions.in(texts.get(i))))
          .toList();
    };
  }

  private void show(Prose page, List<Cooked> all) {
    page.clear();
    for (Cooked cooked : all) {
      if (!cooked.title.isEmpty()) {
        page.add(cooked.title + "\n", Theme.Face.TITLE);
      }
      int done = 0;
      for (Mentions.Mark mark : cooked.usage.marks()) {
        page.add(cooked.steps.substring(done, mark.start()), Theme.Face.READING);
        mark(page, cooked.steps.substring(mark.start(), mark.end()), mark.given());
        done = mark.end();
      }
      page.add(cooked.steps.substring(done) + "\n\n", Theme.Face.READING);
      remark(page, say("Not used: ", "使われていない材料: "), cooked.usage.unused());
      remark(page, say("Not given: ", "指定していない材料: "), cooked.usage.invented());
    }
    mark(page, say("given", "指定した材料"), true);
    mark(page.note("   "), say("invented", "指定していない材料"), false);
    titler.ifPresent(
        run ->
            page.note(
                say(
                    "\nThe title is by %s, with the dish of the nearest recipes.",
                    "\nタイトルは %s が、近いレシピの料理名を使って書きました。", run.name())));
  }

  private static void remark(Prose page, String label, List<String> names) {
    if (!names.isEmpty()) {
      page.warning(label + String.join(say(", ", "、"), names) + "\n\n");
    }
  }

  /** A given ingredient is underlined and an invented one is boxed, so colour is not needed. */
  private void mark(Prose page, String words, boolean given) {
    Palette palette = studio.kit().theme().palette();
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
