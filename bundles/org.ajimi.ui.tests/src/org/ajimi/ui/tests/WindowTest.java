package org.ajimi.ui.tests;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.results.LabelExport;
import org.ajimi.cli.FrameworkServices;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.project.Project;
import org.ajimi.sample.SampleProject;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.items.PageView;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A test with the window and an empty folder. */
abstract class WindowTest {
  final Driver ui = Driver.window();

  @TempDir Path folder;

  @AfterEach
  void closeProject() {
    ui.show(Optional.empty(), Workspace.WELCOME);
  }

  Project showSample(String perspective) {
    SampleProject.build(folder, new FrameworkServices(), Clock.systemUTC(), Progress.NONE);
    Project project = Project.open(folder);
    ui.show(Optional.of(project), perspective);
    return project;
  }

  List<Recipe> recipesShown() {
    PageView view = ui.find(PageView.class, each -> !each.page().recipes().isEmpty());
    return ui.read(() -> view.page().recipes());
  }

  /** The rows of an export of the sample campaign. */
  static List<ObjectNode> exported(Project project, LabelExport what) {
    List<ObjectNode> rows = new ArrayList<>();
    what.of(
            CampaignSnapshot.of(
                Campaigns.open(project.work(), SampleProject.CAMPAIGN, new FrameworkServices())))
        .rows()
        .accept(rows::add);
    return rows;
  }
}
