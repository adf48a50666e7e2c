package org.ajimi.duplicates;

import java.util.ArrayList;
import java.util.List;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.corpus.importing.ImportPlan;
import org.ajimi.corpus.importing.ImportResult;
import org.ajimi.corpus.importing.ReadRecipes;
import org.ajimi.duplicates.scan.GramSets;

/** The text scan of files, with no project. It equals an import followed by a scan. */
public final class ScanFiles {
  /** The scan, and what became of the files' rows. */
  public record Result(ScanCorpus.Result found, ImportResult read) {}

  private ScanFiles() {}

  public static Result run(ImportPlan plan, ScanRequest request, Progress progress) {
    if (!request.isTextOnly()) {
      throw Problem.of(
          "A file is scanned by its text alone. For other sources, import it and scan the project.",
          "ファイルは本文（text）でだけ比較できます。ほかの探し方を使うには、取り込んでからプロジェクトを調べてください。");
    }
    if (request.limit().isPresent()) {
      throw Problem.of(
          "--from and --against name imported sources, so they need a project.",
          "--from と --against は取り込み元を指すため、プロジェクトが必要です。");
    }
    List<String> notes = new ArrayList<>();
    List<int[]> rows = new ArrayList<>();
    try (var builder = new GramSets.Builder(ComparedText.WRITTEN.text())) {
      ImportResult read =
          ReadRecipes.run(
              plan,
              row -> row.recipe().steps(),
              (posting, steps) -> {
                rows.add(RecipePostings.packed(posting));
                builder.add(steps);
              },
              progress,
              notes::add);
      var postings = new RecipePostings(rows);
      var index =
          new ScanIndex(
              ComparedText.WRITTEN,
              new CorpusVersion(List.of()),
              postings,
              postings.earliestFirst(new int[0]),
              builder.build(progress));
      var scan = new ScanResult(request, "", ScanCorpus.byText(index, request, progress));
      return new Result(new ScanCorpus.Result(scan, postings, notes), read);
    }
  }
}
