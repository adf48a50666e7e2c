package org.ajimi.generation.runs;

import static org.ajimi.core.Language.say;
import static org.ajimi.neural.seq.TrainingSchedule.requireRange;

import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import org.ajimi.annotation.Forms;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.evaluation.forms.ProjectForms;
import org.ajimi.evaluation.study.DrawnRecipes;
import org.ajimi.evaluation.study.NewStudy;
import org.ajimi.evaluation.study.RecipeDraw;
import org.ajimi.evaluation.study.TextKind;
import org.ajimi.model.form.Form;
import org.ajimi.project.Project;

/**
 * A blind study of what some runs write for recipes that none of them has seen.
 *
 * @param form a name for {@link org.ajimi.evaluation.forms.ProjectForms#open}
 * @param control whether each recipe's real text is mixed in
 * @param includeUsed whether recipes that a study already has are drawn too
 */
public record StudyOfRuns(
    String name,
    List<TrainingRun> runs,
    String form,
    int size,
    boolean control,
    List<String> evaluators,
    long seed,
    boolean includeUsed) {
  public StudyOfRuns {
    if (runs.isEmpty() || runs.stream().map(TrainingRun::taskKey).distinct().count() > 1) {
      throw Problem.of("Choose runs of one task for the study.", "評価には同じ種類の学習を選んでください。");
    }
    requireRange(say("number of recipes", "レシピ数"), size, 1, 10_000);
  }

  /** The forms that judge what this task writes, its own first. */
  public static List<String> forms(Project project, GenerationTask task) {
    var forms = new ProjectForms(project);
    return forms.names().stream()
        .filter(name -> fits(forms, name, task))
        .sorted(Comparator.comparing(name -> !name.equals(task.key())))
        .toList();
  }

  private static boolean fits(ProjectForms forms, String form, GenerationTask task) {
    TextKind written =
        task.textKind()
            .orElseThrow(
                () ->
                    Problem.of(
                        "A blind study judges titles or steps, and the task \"%s\" writes neither.",
                        "ブラインド調査の対象はタイトルか手順です。課題「%s」はどちらも生成しません。", task.key()));
    Form parsed = Forms.parse(forms.open(form).xml());
    return TextKind.isJudgedBy(parsed) && TextKind.of(parsed) == written;
  }

  public NewStudy.Started start(
      Project project, TextGenerator generator, Services services, Clock clock, Progress progress) {
    GenerationTask task = runs.get(0).task();
    if (!fits(new ProjectForms(project), form, task)) {
      throw Problem.of(
          "The form \"%s\" does not judge what these runs write. Choose one of: %s.",
          "フォーム「%s」は、これらの学習が生成するものの評価用ではありません。次から選んでください: %s。",
          form,
          String.join(", ", forms(project, task)));
    }
    var corpus = new Corpus(project);
    // These runs have held the recipes out, and what other runs trained on does not matter.
    var draw = new RecipeDraw(size, List.of(), 0, seed, RecipeDraw.Include.of(includeUsed, true));
    List<Prompt> heldOut = heldOut();
    DrawnRecipes drawn =
        draw.among(
            corpus, heldOut, Prompt::recipe, it -> corpus.get(it.recipe()).recipe(), progress);
    Map<String, Prompt> byRecipe =
        heldOut.stream().collect(Collectors.toMap(Prompt::recipe, prompt -> prompt));
    List<Prompt> prompts = drawn.recipes().stream().map(it -> byRecipe.get(it.id())).toList();
    Path folder =
        Folders.create(
            AtomicFile.draftOf(Folders.create(project.cache("studies")).resolve("outputs")));
    try {
      List<Path> files = new ArrayList<>();
      for (TrainingRun run : runs) {

        Path file = folder.resolve("outputs-" + (files.size() + 1) + ".jsonl");
        generator.table(run, prompts, task.decoding(), progress).write(file);
        files.add(file);
      }
      NewStudy.Started started =
          new NewStudy(name, form, files, draw, control, evaluators, OptionalInt.empty())
              .start(corpus, services, clock, progress);
      return new NewStudy.Started(
          started.created(),
          new DrawnRecipes(started.drawn().recipes(), size, drawn.leftOut(), List.of()),
          started.incomplete());
    } finally {
      Folders.delete(folder);
    }
  }

  /** Only these are known to have no near-copy among what any of the runs learnt from. */
  private List<Prompt> heldOut() {
    List<Prompt> prompts = new ArrayList<>(SplitPart.TEST.read(runs.get(0).unpurged().folder()));
    for (TrainingRun run : runs) {
      Set<String> own =
          SplitPart.TEST.read(run.unpurged().folder()).stream()
              .map(Prompt::recipe)
              .collect(Collectors.toSet());
      prompts.removeIf(prompt -> !own.contains(prompt.recipe()));
    }
    if (prompts.isEmpty()) {
      throw Problem.of(
          "These runs hold out no recipe in common. Choose runs with the same seed and corpus.",
          "これらの学習に共通の評価用レシピがありません。シードとコーパスが同じ学習を選んでください。");
    }
    return prompts;
  }
}
