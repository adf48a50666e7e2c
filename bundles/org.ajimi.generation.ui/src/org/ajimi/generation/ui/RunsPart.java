package org.ajimi.generation.ui;

import java.util.List;
import org.ajimi.ui.PartSite;

/** The Runs view, which lists the training runs. */
public final class RunsPart extends ModelsPart {
  @Override
  void build(PartSite site, ModelsState modelsState, List<RunSnapshot> all) {
    new RunsPanel(site, modelsState, all);
  }
}
