package org.ajimi.detector.labels;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;

/** Where labels come from: a table, some campaigns or both. Naming neither means every campaign. */
public record LabelChoice(Optional<Path> table, List<String> campaigns) {
  /** The corpus may be absent only if a table alone is named. */
  public LabelledPairs read(Optional<Corpus> corpus, Services services, Progress progress) {
    Optional<LabelledPairs> written = table.map(file -> LabelFile.read(file, progress));
    if (written.isPresent() && campaigns.isEmpty()) {
      return written.get();
    }
    LabelledPairs given = CampaignLabels.read(corpus.orElseThrow(), campaigns, services, progress);
    return written.map(given::and).orElse(given);
  }

  /** For overriding a detector, where a table must not silence the campaigns. */
  public LabelledPairs readWithCampaigns(Corpus corpus, Services services, Progress progress) {
    List<String> names =
        campaigns.isEmpty() ? CampaignLabels.names(corpus.project().work()) : campaigns;
    return new LabelChoice(table, names).read(Optional.of(corpus), services, progress);
  }
}
