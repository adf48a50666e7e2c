package org.ajimi.generation.ui;

import java.util.List;
import org.ajimi.ui.PartSite;

/** The Kitchen view, which makes a recipe from the ingredients at hand. */
public final class KitchenPart extends ModelsPart {
  @Override
  void build(PartSite site, ModelsState modelsState, List<RunSnapshot> all) {
    reloadOnChange(site, all, ModelsPart::writableTasks);
    new KitchenPanel(site, modelsState, all);
  }
}
