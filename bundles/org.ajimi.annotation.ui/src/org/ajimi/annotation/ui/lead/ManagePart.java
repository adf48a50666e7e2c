package org.ajimi.annotation.ui.lead;

import static org.ajimi.core.Language.say;

import org.ajimi.annotation.ui.CampaignSite;
import org.ajimi.annotation.ui.team.BackupDialogs;
import org.ajimi.annotation.ui.team.CampaignFileDialog;
import org.ajimi.annotation.ui.team.CampaignPart;
import org.ajimi.annotation.ui.team.PackageDialogs;
import org.ajimi.annotation.ui.team.ServerDialogs;
import org.ajimi.annotation.ui.team.ToolDialogs;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;

/**
 * The Manage view, with what the lead can change: the team, the guideline, packages, other tools,
 * the server and backups.
 */
public final class ManagePart extends CampaignPart {
  @Override
  protected void build(CampaignSite context) {
    WidgetFactory widgets = context.widgets();
    context.site().reloadWhenChosen();
    context
        .site()
        .button(
            say("New campaign from a file…", "ファイルから新規作成…"),
            () -> CampaignFileDialog.open(context.workspace(), context.project()));
    ExportMenu.add(context);
    Composite cards = widgets.row(widgets.column(context.body()), 2);
    ((GridLayout) WidgetFactory.wide(cards).getLayout()).makeColumnsEqualWidth = true;
    TeamCard.add(cards, context);
    GuidelineCard.add(cards, context);
    PackageDialogs.addCard(cards, context);
    ServerDialogs.addCard(cards, context);
    ToolDialogs.addCard(cards, context);
    BackupDialogs.addCard(cards, context);
  }
}
