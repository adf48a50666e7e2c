package org.ajimi.annotation.ui.lead;

import static org.ajimi.core.Language.say;

import org.ajimi.annotation.ui.Place;
import org.ajimi.annotation.ui.team.BackupDialogs;
import org.ajimi.annotation.ui.team.PackageDialogs;
import org.ajimi.annotation.ui.team.ServerDialogs;
import org.ajimi.annotation.ui.team.ToolDialogs;
import org.ajimi.ui.widgets.Kit;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;

/** What the lead can change: the team, the guideline, and how the work travels and is kept. */
public final class ManageTab {
  private ManageTab() {}

  public static void open(Place place, Runnable newCampaign) {
    Kit kit = place.kit();
    kit.button(place.tool(), say("New campaign from a file…", "ファイルから新規作成…"), newCampaign);
    ExportMenu.add(place);
    Composite cards = kit.row(kit.column(place.body()), 2);
    ((GridLayout) Kit.wide(cards).getLayout()).makeColumnsEqualWidth = true;
    TeamCard.add(cards, place);
    GuidelineCard.add(cards, place);
    PackageDialogs.addCard(cards, place);
    ServerDialogs.addCard(cards, place);
    ToolDialogs.addCard(cards, place);
    BackupDialogs.addCard(cards, place);
  }
}
