package org.ajimi.annotation.ui.lead;

import org.ajimi.annotation.ui.CampaignSite;
import org.ajimi.annotation.ui.team.CampaignPart;

/** The Adjudicate view, where the lead gives final labels. */
public final class AdjudicatePart extends CampaignPart {
  @Override
  protected void build(CampaignSite context) {
    AdjudicationPanel.open(context);
  }
}
