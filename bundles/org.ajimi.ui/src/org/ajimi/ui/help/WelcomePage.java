package org.ajimi.ui.help;

import static org.ajimi.core.Language.say;

import jakarta.annotation.PostConstruct;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import org.ajimi.project.Project;
import org.ajimi.sample.SampleProject;
import org.ajimi.ui.Commands;
import org.ajimi.ui.Topics;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.ActionCard;
import org.ajimi.ui.widgets.FileDialogs;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;

/**
 * The start page, which opens the sample, one's own recipes, work that was sent, and the recent
 * projects.
 */
public final class WelcomePage {
  private static final int WIDTH = 960;

  @PostConstruct
  void create(Composite parent, Workspace workspace) {
    // Later, since a link of this page may be what has changed them.
    Runnable rebuild =
        () ->
            parent
                .getDisplay()
                .asyncExec(() -> WidgetFactory.refill(parent, () -> build(parent, workspace)));
    workspace.on(Topics.PROJECT, parent, rebuild);
    workspace.on(Topics.APPEARANCE, parent, rebuild);
    build(parent, workspace);
  }

  private static void build(Composite parent, Workspace workspace) {
    WidgetFactory widgets = workspace.widgets();
    parent.setBackground(widgets.theme().background());
    Composite page = widgets.column(widgets.page(parent));
    GridDataFactory.swtDefaults()
        .align(SWT.CENTER, SWT.CENTER)
        .grab(true, true)
        .hint(widgets.theme().scaled(WIDTH), SWT.DEFAULT)
        .applyTo(page);
    ((GridLayout) page.getLayout()).verticalSpacing = WidgetFactory.GAP + 2;
    widgets.label(
        page,
        say("Welcome to Ajimi", "Ajimi へようこそ"),
        Theme.Face.FIGURE,
        widgets.theme().foreground());
    widgets.paragraph(
        page,
        say(
            "Find copied recipes, label them as a team, curate names, and train and judge generators.",
            "重複レシピの検出、チームでのラベル付け、名前の辞書づくり、生成モデルの学習と評価ができます。"));
    addStartCards(page, workspace);
    Composite lower = WidgetFactory.wide(widgets.row(page, 3));
    ((GridLayout) lower.getLayout()).makeColumnsEqualWidth = true;
    Composite recent = widgets.card(lower, say("Recent projects", "最近のプロジェクト"));
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .span(2, 1)
        .hint(0, SWT.DEFAULT)
        .applyTo(recent);
    listRecent(recent, workspace);
    Composite help = widgets.card(lower, say("The manual", "マニュアル"));
    GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT).applyTo(help);
    widgets.link(
        help,
        say("Labelling as a team", "チームでラベル付け（英語）"),
        () -> Manual.open(workspace, "docs/annotating"));
    widgets.link(
        help,
        say("Dictionaries and models", "辞書とモデル（英語）"),
        () -> Manual.open(workspace, "docs/researching"));
    widgets.link(
        help,
        say("Judging generated text", "生成文の評価（英語）"),
        () -> Manual.open(workspace, "docs/evaluating"));
    widgets.link(help, say("All pages", "はじめに・目次"), () -> workspace.execute(Commands.MANUAL));
    widgets.link(
        help,
        say("Keyboard shortcuts", "キーボードショートカット"),
        () -> workspace.execute(Commands.SHORTCUTS));
    // Someone who cannot read this page cannot find the preferences either.
    widgets.link(
        help, say("日本語で表示", "Show in English"), () -> workspace.execute(Commands.LANGUAGE));
  }

  private static void addStartCards(Composite page, Workspace workspace) {
    WidgetFactory widgets = workspace.widgets();
    Composite cards = WidgetFactory.wide(widgets.row(page, 3));
    ((GridLayout) cards.getLayout()).makeColumnsEqualWidth = true;
    new ActionCard(
            cards,
            widgets,
            say("New to Ajimi?", "はじめての方"),
            "",
            say(
                "The sample has recipes, a scan for copies and a campaign, so you can label pairs and read kappa at once.",
                "サンプルにはレシピ、重複のスキャン結果、キャンペーンが入っており、すぐにラベル付けや κ の確認を試せます。"))
        .addButton(say("Try the sample", "サンプルを試す"), () -> openSample(workspace));
    new ActionCard(
            cards,
            widgets,
            say("Were you sent work?", "作業を依頼された方"),
            "",
            say(
                "Open the .ajimi file that you were sent, or log in to your team's server. You need no corpus.",
                "受け取った .ajimi ファイルを開くか、チームのサーバーにログインします。コーパスは不要です。"))
        .addButton(say("Open a package…", "パッケージを開く…"), () -> workspace.execute(Commands.PACKAGE))
        .addButton(say("Join a team…", "チームに参加…"), () -> workspace.execute(Commands.CONNECT));
    new ActionCard(
            cards,
            widgets,
            say("Your own recipes", "手元のレシピで始める"),
            "",
            say(
                "A project is a folder that holds a corpus and all your work on it. Importing makes one if none is open.",
                "プロジェクトは、コーパスと作業内容をまとめたフォルダーです。開いていなければ、取り込むときに作成します。"))
        .addButton(say("Import recipes…", "レシピを取り込む…"), () -> workspace.execute(Commands.IMPORT))
        .addButton(say("Open…", "開く…"), () -> chooseProject(workspace));
  }

  /** A folder on a disk that has gone away may take long to answer. */
  private static void listRecent(Composite card, Workspace workspace) {
    WidgetFactory widgets = workspace.widgets();
    List<Path> known = workspace.settings().recentProjects();
    widgets
        .jobs()
        .run(
            card,
            say("Loading", "読み込み中"),
            progress -> known.stream().filter(Project::existsIn).toList(),
            folders -> {
              Composite list = WidgetFactory.wide(widgets.row(card, 2));
              GridLayoutFactory.fillDefaults()
                  .numColumns(2)
                  .spacing(2 * WidgetFactory.GAP, 4)
                  .applyTo(list);
              for (Path folder : folders) {
                widgets.link(
                    list,
                    String.valueOf(folder.getFileName()),
                    () -> workspace.open(folder, () -> {}));
                WidgetFactory.wide(widgets.note(list, folder.toString()));
              }
              if (folders.isEmpty()) {
                widgets.note(
                    list, say("Projects that you open will be listed here.", "開いたプロジェクトがここに並びます。"));
              }
              list.requestLayout();
            });
  }

  public static void chooseProject(Workspace workspace) {
    FileDialogs.folder(workspace.shell(), say("Open a project", "プロジェクトを開く"))
        .ifPresent(folder -> workspace.open(folder, () -> {}));
  }

  public static void openSample(Workspace workspace) {
    Path folder = Path.of(System.getProperty("user.home"), "ajimi-demo");
    workspace
        .jobs()
        .run(
            workspace.shell(),
            say("Building the sample", "サンプルを作成中"),
            progress -> {
              SampleProject.build(folder, workspace.services(), Clock.systemUTC(), progress);
              return folder;
            },
            built -> workspace.open(built, () -> {}));
  }
}
