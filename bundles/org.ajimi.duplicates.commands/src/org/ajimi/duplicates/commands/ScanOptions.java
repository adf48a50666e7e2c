package org.ajimi.duplicates.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.core.Problem;
import org.ajimi.duplicates.ScanRequest;
import org.ajimi.duplicates.SourceLimit;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What a scan looks for. */
final class ScanOptions {
  @Mixin WindowOption span = new WindowOption();

  @Option(
      names = "--bursts",
      description = {
        "Seek originals only for the burst posters' recipes.",
        "連続投稿者のレシピについてだけ、元のレシピを探します。"
      })
  boolean bursts;

  @Option(
      names = "--source",
      split = ",",
      paramLabel = "NAME",
      description = {
        "Where originals are sought: text, cooking (ingredients, proportions, dish and actions),"
            + " readings, words (shingles of three) or photos. The default is text,cooking, but"
            + " text alone for 'scan' and the paper's plan.",
        "探し方。text、cooking（材料・配合比・料理名・調理動作）、readings、words（3 語の連なり）、photos。"
            + "既定は text,cooking で、scan と論文の計画では text のみです。"
      })
  List<String> sources = new ArrayList<>();

  @Option(
      names = "--from",
      paramLabel = "SOURCE",
      description = {
        "Scan only the recipes imported from this file or folder. It needs --against.",
        "このファイルかフォルダーから取り込んだレシピだけを調べます。--against も必要です。"
      })
  Optional<String> from = Optional.empty();

  @Option(
      names = "--against",
      paramLabel = "SOURCE",
      description = {
        "Seek their originals only among those imported from this one, whatever their dates.",
        "元のレシピを、ここから取り込んだレシピの中だけで、投稿日時によらず探します。"
      })
  Optional<String> against = Optional.empty();

  private double minSimilarity = ScanRequest.DEFAULT.minSimilarity();

  @Option(
      names = "--min-similarity",
      paramLabel = "X",
      description = {
        "From 0 (no threshold) to 1. The default is 0.5.",
        "0（しきい値なし）から 1 まで。既定は 0.5 です。"
      })
  void setMinSimilarity(double value) {
    minSimilarity = new ScanRequest(value, Optional.empty()).minSimilarity();
  }

  ScanRequest request() {
    return request(ScanRequest.DEFAULT);
  }

  /** With the sources of the usual request, unless others were named. */
  ScanRequest request(ScanRequest usual) {
    if (from.isPresent() != against.isPresent()) {
      throw Problem.of("Give both --from and --against.", "--from と --against は両方指定してください。");
    }
    return new ScanRequest(
        minSimilarity,
        bursts ? Optional.of(span.window) : Optional.empty(),
        sources.isEmpty() ? usual.sources() : sources,
        from.map(name -> new SourceLimit(name, against.orElseThrow())));
  }
}
