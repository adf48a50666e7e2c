package org.ajimi.duplicates.ui;

import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.ui.CorpusPart;
import org.ajimi.ui.PartSite;

/** The Candidates view: scans, burst posters and the pairs that were found. */
public final class CandidatesPart extends CorpusPart {
  @Override
  protected void build(PartSite site, Corpus corpus, CorpusVersion version) {
    new ScanPanel(site, corpus).start();
  }
}
