package org.ajimi.annotation.ui.team;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.CampaignNames;
import org.ajimi.annotation.exchange.tools.ImportLabels;
import org.ajimi.annotation.exchange.tools.LabelImportResult;
import org.ajimi.annotation.exchange.tools.LabellingTool;
import org.ajimi.annotation.exchange.tools.WriteTasks;
import org.ajimi.annotation.ui.CampaignSite;
import org.ajimi.core.Folders;
import org.ajimi.ui.ExportDialogs;
import org.ajimi.ui.dialogs.ListDialog;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.widgets.ActionCard;
import org.ajimi.ui.widgets.FileDialogs;
import org.eclipse.swt.widgets.Composite;

/** Writes tasks for Label Studio or doccano, and reads their exports. */
public final class ToolDialogs {
  private ToolDialogs() {}

  public static void addCard(Composite parent, CampaignSite context) {
    new ActionCard(
            parent,
            context.widgets(),
            say("Label Studio and doccano", "Label Studio と doccano"),
            "",
            say(
                "Write the items as tasks for either tool, and read its export back as answers. Label Studio's free edition shows one person another's answers, so each annotator gets a file, for a project of their own.",
                "項目をタスクとして書き出し、そのエクスポートを回答として読み込みます。Label Studio の無償版ではほかの人の回答が見えるため、作業者ごとのファイルを別々のプロジェクトで使います。"))
        .addButton(say("Write tasks…", "タスクを書き出す…"), () -> write(context))
        .addButton(say("Read an export…", "エクスポートを読み込む…"), () -> choose(context));
  }

  private static void write(CampaignSite context) {
    Campaign campaign = context.campaign();
    List<Optional<String>> whose = new ArrayList<>(List.of(Optional.empty()));
    campaign.activeAnnotators().forEach(name -> whose.add(Optional.of(name)));
    TaskDialog.<WriteTasks.Written>open(
        context.workspace(),
        say("Write tasks", "タスクを書き出す"),
        say("Write", "書き出す"),
        fields -> {
          Supplier<LabellingTool> tool =
              fields.choice(
                  say("For", "ツール"), List.of(LabellingTool.values()), LabellingTool::title);
          var annotator =
              fields.choice(
                  say("Items of", "対象の作業者"), whose, name -> name.orElse(say("Everyone", "全員")));
          Supplier<Path> folder =
              fields.folder(
                  say("Into the folder", "保存先のフォルダー"), context.project().folder().resolve("tasks"));
          return () -> {
            LabellingTool chosen = tool.get();
            Optional<String> only = annotator.get();
            Path out = ExportDialogs.outputs(context.workspace(), List.of()).check(folder.get());
            String name =
                FileDialogs.fileName(campaign.name() + only.map(who -> "-" + who).orElse(""))
                    + chosen.ending();
            return progress ->
                new WriteTasks(campaign, chosen, progress)
                    .to(Folders.create(out).resolve(name), only);
          };
        },
        written -> showWritten(context, written));
  }

  private static void showWritten(CampaignSite context, WriteTasks.Written written) {
    if (written.tasks().size() == 1) {
      context.workspace().showStatus(written.summary());
      return;
    }
    ListDialog.written(
        context.workspace(),
        say("Tasks written", "タスクを書き出しました"),
        say(
            "Give each annotator a Label Studio project of their own, set up with the last two files.",
            "Label Studio のプロジェクトは作業者ごとに分け、設定には最後の 2 つのファイルを使ってください。"),
        Stream.concat(written.tasks().stream(), Stream.of(written.setup(), written.guideline()))
            .map(Path::toString)
            .toList(),
        written.setup().getParent());
  }

  private static void choose(CampaignSite context) {
    record Export(Path file, List<String> users) {}
    TaskDialog.<Export>open(
        context.workspace(),
        say("Read an export", "エクスポートを読み込む"),
        say("Next", "次へ"),
        fields -> {
          Supplier<Path> file =
              fields.requiredFile(
                  say("Export", "エクスポート"),
                  say(
                      "Label Studio's JSON or doccano's zip",
                      "Label Studio の JSON または doccano の zip"),
                  "*.json;*.zip;*.jsonl");
          return () -> {
            Path chosen = file.get();
            return progress -> new Export(chosen, ImportLabels.users(chosen, progress));
          };
        },
        export -> match(context, export.file, export.users));
  }

  private static void match(CampaignSite context, Path file, List<String> users) {
    TaskDialog.<LabelImportResult>open(
        context.workspace(),
        say("Which annotator is each user?", "各ユーザーに対応する作業者を選択"),
        say("Read", "読み込む"),
        fields -> {
          Map<String, Supplier<String>> choices = new LinkedHashMap<>();
          for (String user : users) {
            // A user of another name has no default: a wrong guess would file labels under someone
            // else.
            List<String> names = new ArrayList<>(context.campaign().activeAnnotators());
            String same = CampaignNames.among(names, user).orElse("");
            names.remove(same);
            names.add(0, same);
            choices.put(
                user,
                fields.choice(
                    say("User %s", "ユーザー %s", user),
                    names,
                    name -> name.isEmpty() ? say("(leave their labels out)", "（取り込まない）") : name));
          }
          return () -> {
            Map<String, String> chosen = new HashMap<>();
            choices.forEach((user, choice) -> chosen.put(user, choice.get()));
            chosen.values().removeIf(String::isEmpty);
            return progress -> ImportLabels.run(context.campaign(), file, chosen, progress);
          };
        },
        imported -> {
          context.changed(imported.summary());
          if (!imported.rejected().isEmpty()) {
            ListDialog.open(
                context.workspace(),
                say("Some labels were not read", "読み込めなかったラベルがあります"),
                imported.summary(),
                imported.rejected(),
                Optional.empty());
          }
        });
  }
}
