package org.ajimi.duplicates;

import java.util.ArrayList;
import java.util.List;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.corpus.importing.ConvertedRow;
import org.ajimi.corpus.importing.ImportPlan;
import org.ajimi.corpus.importing.ImportResult;
import org.ajimi.corpus.importing.ReadRecipes;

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
    try (var builder = new ScanIndexBuilder()) {
      ImportResult read =
          ReadRecipes.run(plan, ConvertedRow::steps, builder::add, progress, notes::add);
      ScanIndex index = builder.build(new CorpusVersion(List.of()), progress);
      var scan = new ScanResult(request, "", ScanCorpus.byText(index, request, progress));
      return new Result(new ScanCorpus.Result(scan, index.postings(), notes), read);
    }
  }
}
