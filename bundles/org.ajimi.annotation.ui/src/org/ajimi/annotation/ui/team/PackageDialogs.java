package org.ajimi.annotation.ui.team;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.exchange.packages.MergePackages;
import org.ajimi.annotation.exchange.packages.MergeResult;
import org.ajimi.annotation.exchange.packages.UnpackPackage;
import org.ajimi.annotation.exchange.packages.UnpackResult;
import org.ajimi.annotation.exchange.packages.WritePackages;
import org.ajimi.annotation.ui.CampaignSite;
import org.ajimi.core.OperatingSystem;
import org.ajimi.core.Problem;
import org.ajimi.ui.ExportDialogs;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.dialogs.ListDialog;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.widgets.ActionCard;
import org.ajimi.ui.widgets.TypedInput;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Sends packages out, opens one, sends it back, and merges what returns. */
public final class PackageDialogs {
  private static final String PATTERN = "*" + WritePackages.ENDING;

  private PackageDialogs() {}

  public static void addCard(Composite parent, CampaignSite context) {
    new ActionCard(
            parent,
            context.widgets(),
            say("Packages", "パッケージ"),
            "",
            say(
                "For people who work offline: one file each, with only their items, photos and guideline. Merge the files that come back in any order, as often as you like.",
                "オフラインで作業する人向けに、担当の項目・写真・ガイドラインだけを 1 人 1 ファイルにまとめます。返送されたファイルは、何度でも、どの順でも統合できます。"))
        .addButton(say("Write packages…", "パッケージを作成…"), () -> writePackages(context))
        .addButton(say("Merge answers…", "回答を統合…"), () -> merge(context));
  }

  /** An annotator who works from a package can send their answers back at any time. */
  public static void addSendBackButton(CampaignSite context, BiConsumer<String, Runnable> button) {
    if (context.campaign().viewer().isPresent() && context.project().server().isEmpty()) {
      button.accept(say("Send answers back…", "回答を返送…"), () -> writePackages(context));
    }
  }

  static void open(Workspace workspace) {
    TaskDialog.<UnpackResult>open(
        workspace,
        say("Open a package", "パッケージを開く"),
        say("Open", "開く"),
        fields -> {
          Supplier<Path> file =
              fields.requiredFile(
                  say("Package", "パッケージ"),
                  say("the %s file that you were sent", "受け取った %s ファイル", PATTERN),
                  PATTERN);
          fields.note(
              say(
                  "Your answers are kept in %s. A newer package of the same campaign updates the same project.",
                  "回答は %s に保存されます。同じキャンペーンの新しいパッケージを開くと、同じプロジェクトが更新されます。",
                  OperatingSystem.projects()));
          return () -> {
            Path chosen = file.get();
            return progress ->
                UnpackPackage.intoOneOf(
                    OperatingSystem.projects(), chosen, workspace.services(), progress);
          };
        },
        unpacked ->
            workspace.open(
                unpacked.project(),
                () -> {
                  workspace.showCampaign(unpacked.campaign());
                  workspace.showStatus(unpacked.summary());
                }));
  }

  private static void writePackages(CampaignSite context) {
    Campaign campaign = context.campaign();
    boolean lead = campaign.viewer().isEmpty();
    record Written(Path folder, List<WritePackages.Packed> packages) {}
    TaskDialog.<Written>open(
        context.workspace(),
        lead
            ? say("Write a package for each annotator", "作業者ごとのパッケージを作成")
            : say("Write your answers to a file for the lead", "責任者に送る回答ファイルを作成"),
        say("Write", "作成"),
        fields -> {
          Supplier<Path> folder =
              fields.folder(
                  say("Into the folder", "保存先のフォルダー"),
                  lead
                      ? context.project().folder().resolve("packages")
                      : Path.of(System.getProperty("user.home")));
          return () -> {
            Path out = ExportDialogs.outputs(context.workspace(), List.of()).check(folder.get());
            return progress -> {
              var writer = new WritePackages(campaign, Clock.systemUTC(), progress);
              return new Written(
                  out, lead ? writer.items(out, List.of()) : List.of(writer.answers(out)));
            };
          };
        },
        written ->
            ListDialog.written(
                context.workspace(),
                say("Ready to send", "送付の準備ができました"),
                say(
                    "Send each file by any means that your data's licence allows.",
                    "データのライセンスで認められた方法で送付してください。"),
                written.packages.stream().map(each -> each.summary(campaign)).toList(),
                written.folder));
  }

  private static void merge(CampaignSite context) {
    TaskDialog.<MergeResult>open(
        context.workspace(),
        say("Merge returned packages", "返送されたパッケージを統合"),
        say("Merge", "統合"),
        fields -> {
          Text paths = fields.paths(say("Files, one to a line", "ファイル（1 行に 1 つ）"), PATTERN);
          return () -> {
            List<Path> files = TypedInput.paths(paths.getText());
            if (files.isEmpty()) {
              throw Problem.of("Choose at least one file.", "ファイルを 1 つ以上選んでください。");
            }
            return progress -> MergePackages.run(context.campaign(), files, progress);
          };
        },
        merged -> {
          String summary = merged.summary();
          context.changed(summary);
          ListDialog.open(
              context.workspace(),
              say("Merged", "統合しました"),
              summary,
              Stream.concat(
                      merged.refused().stream().map(MergeResult.Refused::reason),
                      merged.details().stream())
                  .toList(),
              Optional.empty());
        });
  }
}
