package org.ajimi.annotation.ui.lead;

import org.ajimi.annotation.ui.CampaignSite;
import org.ajimi.annotation.ui.team.CampaignPart;
import org.ajimi.ui.Topics;

/** The Agreement view: how far the annotators agree. */
public final class AgreementPart extends CampaignPart {
  @Override
  protected void build(CampaignSite context) {
    context.site().refreshOn(Topics.DECISIONS);
    AgreementPanel.open(context);
  }
}
