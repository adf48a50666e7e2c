package org.ajimi.annotation.storage;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.TestProject;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.ajimi.project.Project;

/**
 * A process that labels the campaign "pilot". Given the line "TAG COUNT" it answers so many times,
 * with the notes TAG-0, TAG-1 and so on, and after each prints "saved NOTE" or "failed REASON".
 */
final class LabellingProcess {
  /** Opening and closing are among the moments that a kill should hit. */
  private static final int ANSWERS_PER_OPENING = 40;

  private final Path folder;
  private final String annotator;
  private Project project;

  private LabellingProcess(Path folder, String annotator) {
    this.folder = folder;
    this.annotator = annotator;
    project = Project.open(folder);
  }

  public static void main(String[] arguments) {
    var process = new LabellingProcess(Path.of(arguments[0]), arguments[1]);
    System.out.println("campaigns " + Campaigns.names(process.project.work()));
    new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
        .lines()
        .map(line -> line.split(" "))
        .forEach(order -> process.answer(order[0], Integer.parseInt(order[1])));
    process.project.close();
  }

  private void answer(String tag, int count) {
    for (int i = 0; i < count; i++) {
      if (i % ANSWERS_PER_OPENING == ANSWERS_PER_OPENING - 1) {
        project.close();
        project = Project.open(folder);
      }
      String note = tag + "-" + i;
      try {
        Campaign campaign =
            Campaigns.open(project.work(), TestProject.CAMPAIGN, Services.ON_CLASS_PATH);
        String item = "" + (1 + Math.floorMod(note.hashCode(), ChildProcess.ITEMS));
        TestProject.respond(
            campaign, annotator, item, r -> r.withLabel("exact", "").withNote(note));
        System.out.println("saved " + note);
      } catch (Problem e) {
        System.out.println("failed " + e.getMessage());
      }
    }
  }
}
