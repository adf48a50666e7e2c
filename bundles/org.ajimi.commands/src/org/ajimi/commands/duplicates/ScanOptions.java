package org.ajimi.commands.duplicates;

import java.util.Optional;
import org.ajimi.duplicates.ScanRequest;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What a scan looks for. */
final class ScanOptions {
  @Mixin WindowOption span = new WindowOption();

  @Option(names = "--bursts", description = "Seek originals only for the burst posters' recipes.")
  boolean bursts;

  private double minSimilarity = ScanRequest.DEFAULT.minSimilarity();

  @Option(
      names = "--min-similarity",
      paramLabel = "X",
      description = "From 0 (no threshold) to 1. The default is 0.5.")
  void setMinSimilarity(double value) {
    minSimilarity = new ScanRequest(value, Optional.empty()).minSimilarity();
  }

  ScanRequest request() {
    return new ScanRequest(minSimilarity, bursts ? Optional.of(span.window) : Optional.empty());
  }
}
