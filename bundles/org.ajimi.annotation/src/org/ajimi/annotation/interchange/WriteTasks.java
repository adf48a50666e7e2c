package org.ajimi.annotation.interchange;

import static org.ajimi.core.Language.say;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.Snapshot;
import org.ajimi.annotation.packages.Catalogue;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.tables.Json;
import org.ajimi.tables.TableWriter;

/** Writes a campaign's items as another tool's tasks, as blind as a package. */
public record WriteTasks(Campaign campaign, Tool tool, Progress progress) {
  /**
   * The files written.
   *
   * @param setup Label Studio's labelling config, or doccano's labels
   */
  public record Written(Path tasks, Path setup, Path guideline, int items) {
    public String summary() {
      return say(
          "Wrote %,d items to %s. Set the project up with %s and %s.",
          "%,d 項目を %s に書き出しました。プロジェクトの設定には %s と %s を使ってください。", items, tasks, setup, guideline);
    }
  }

  /**
   * Practice items are left out, since neither tool could give their feedback.
   *
   * @param out the file of tasks or, if it has no ending, a folder for the three files
   * @param annotator whose items to write; all of them if empty
   */
  public Written to(Path out, Optional<String> annotator) {
    var catalogue = new Catalogue(campaign);
    List<Item> items =
        annotator
            .map(name -> catalogue.queue(campaign.annotator(name).name()))
            .orElseGet(catalogue::all)
            .stream()
            .filter(item -> !item.isPractice())
            .toList();
    Path file = taskFile(out);
    progress.begin(say("Writing tasks", "タスクを書き出し中"), items.size());
    Iterator<Snapshot> snapshots = catalogue.snapshots(Catalogue.recipesOf(items).toList());
    Iterable<Task> tasks =
        () ->
            items.stream()
                .map(
                    item -> {
                      progress.advance(1);
                      return Task.of(item, snapshots);
                    })
                .iterator();
    Path setup;
    if (tool == Tool.LABEL_STUDIO) {
      var studio = LabelStudioTasks.of(campaign);
      AtomicFile.write(file, bytes -> studio.write(tasks, bytes));
      setup = beside(file, ".config.xml", studio.config());
    } else {
      var doccano = new DoccanoTasks(campaign);
      TableWriter.write(file, List.of(), rows -> tasks.forEach(it -> doccano.rows(it, rows)));
      setup = beside(file, ".labels.json", Json.pretty(doccano.labels()));
    }
    String guideline = Campaigns.guideline(campaign, campaign.guideline()).text();
    return new Written(file, setup, beside(file, ".guideline.md", guideline), items.size());
  }

  private Path taskFile(Path out) {
    String name = String.valueOf(out.getFileName()).toLowerCase(Locale.ROOT);
    if (Files.isDirectory(out) || !name.contains(".")) {
      return Folders.create(out).resolve("tasks" + tool.ending());
    }
    if (!name.endsWith(tool.ending())) {
      throw Problem.of(
              "end the name in %s for %s, or name a folder.",
              "%2$s 用にはファイル名の末尾を %1$s にするか、フォルダーを指定してください。", tool.ending(), tool.title())
          .in(out);
    }
    return out;
  }

  private static Path beside(Path tasks, String ending, String text) {
    String name = tasks.getFileName().toString();
    Path file = tasks.resolveSibling(name.substring(0, name.lastIndexOf('.')) + ending);
    AtomicFile.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    return file;
  }
}
