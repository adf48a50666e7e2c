package org.ajimi.duplicates.ui;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ajimi.annotation.FormSource;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.ImportedSources;
import org.ajimi.duplicates.BurstWindow;
import org.ajimi.duplicates.Bursts;
import org.ajimi.duplicates.CandidatePair;
import org.ajimi.duplicates.CandidatePairRows;
import org.ajimi.duplicates.DrawnPairs;
import org.ajimi.duplicates.PairSampling;
import org.ajimi.duplicates.SavedScan;
import org.ajimi.duplicates.ScanCorpus;
import org.ajimi.duplicates.ScanRequest;
import org.ajimi.duplicates.ScanResult;
import org.ajimi.duplicates.features.CandidateSource;
import org.ajimi.duplicates.features.FeatureTable;
import org.ajimi.duplicates.features.PairFeatures;
import org.ajimi.duplicates.features.RecipePair;
import org.ajimi.tables.Sheet;
import org.ajimi.tables.TableWriter;
import org.ajimi.ui.ExportDialogs;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.Topics;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.items.CampaignDialog;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.FileDialogs;
import org.ajimi.ui.widgets.TypedInput;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Runs scans of one version of the corpus, and lays out what they find. */
final class ScanPanel {
  private static final List<BurstWindow> WINDOWS = List.of(BurstWindow.HOUR, BurstWindow.DAY);

  private final Services services;
  private final Workspace workspace;
  private final Corpus corpus;
  private final Text threshold;
  private final Button burstsOnly;
  private final Combo window;
  private final SourceChoice sources;
  private final SourceLimitChoice limit;
  private final Button export;
  private final Button exportFeatures;
  private final PairList pairs;
  private final BurstList bursts;
  private final LatestOnlyJob scanning;

  ScanPanel(PartSite site, Corpus corpus) {
    workspace = site.workspace();
    services = workspace.services();
    this.corpus = corpus;
    WidgetFactory widgets = workspace.widgets();
    Composite page = widgets.column(site.body());
    Composite bars = WidgetFactory.wide(widgets.container(page));
    RowLayoutFactory.fillDefaults().center(true).spacing(WidgetFactory.GAP).applyTo(bars);
    Composite bar = widgets.row(bars, 5);
    widgets.text(bar, say("Similarity at least", "類似度の下限"));
    threshold = widgets.field(bar, "0", 44);
    threshold.setText(String.valueOf(ScanRequest.DEFAULT.minSimilarity()));
    threshold.setToolTipText(say("From 0 (no threshold) to 1", "0（しきい値なし）から 1 まで"));
    threshold.addListener(SWT.DefaultSelection, event -> scan());
    burstsOnly = widgets.button(bar, SWT.CHECK, say("Burst posters only", "連続投稿者のみ"), () -> {});
    window =
        widgets.choice(
            bar,
            List.of(
                say("Bursts within an hour", "1 時間以内の連続投稿"),
                say("Bursts within a day", "1 日以内の連続投稿")),
            index -> findBursts());
    widgets.button(bar, say("Scan", "スキャン"), this::scan);

    List<CandidateSource> installed = ScanCorpus.sources(services);
    sources = new SourceChoice(widgets.row(bars, 1), widgets, installed);
    limit = new SourceLimitChoice(page, widgets);
    export = site.button(say("Export pairs…", "ペアを書き出す…"), this::export);
    exportFeatures = site.button(say("Export with features…", "特徴量付きで書き出す…"), this::exportFeatures);
    site.button(say("Start a campaign…", "キャンペーンを開始…"), this::startCampaign);
    SashForm split = WidgetFactory.full(widgets.split(page, SWT.HORIZONTAL));
    SashForm left = widgets.split(split, SWT.VERTICAL);
    Composite burstCard = widgets.card(left, say("Burst posters", "連続投稿者"));
    pairs = new PairList(left, widgets.card(split, ""), widgets, corpus, installed, this::scan);
    bursts = new BurstList(burstCard, workspace, corpus, pairs::showOnly);
    pairs.onPosterDropped(bursts::deselect);
    widgets.restoreWeights(left, "scan-view left", 27, 25, 48);
    widgets.restoreWeights(split, "scan-view", 38, 62);
    scanning = new LatestOnlyJob(workspace.jobs(), page);
  }

  void start() {
    export.setEnabled(false);
    exportFeatures.setEnabled(false);
    workspace.on(Topics.CORPUS, export, this::load);
    load();
  }

  private void load() {
    record Loaded(List<String> imported, Optional<ScanResult> scan) {}
    workspace
        .jobs()
        .run(
            export,
            say("Loading the last scan", "前回のスキャンを読み込み中"),
            progress -> new Loaded(new ImportedSources(corpus).names(), SavedScan.read(corpus)),
            loaded -> {
              limit.offer(loaded.imported());
              loaded.scan().ifPresent(this::show);
              findBursts();
            });
  }

  private BurstWindow window() {
    return WINDOWS.get(window.getSelectionIndex());
  }

  private ScanRequest request() {
    return new ScanRequest(
        threshold.getText().isBlank()
            ? 0
            : TypedInput.decimal(say("Similarity", "類似度"), threshold.getText()),
        burstsOnly.getSelection() ? Optional.of(window()) : Optional.empty(),
        sources.chosen(),
        limit.chosen());
  }

  private void findBursts() {
    bursts.find(window());
  }

  private void scan() {
    ScanRequest request = request();
    scanning.run(
        say("Scanning", "スキャン中"),
        progress -> ScanCorpus.run(corpus, request, services, progress),
        result -> {
          show(result.scan());
          showStatus(result.scan().summary(), result.notes());
        });
  }

  private void show(ScanResult scan) {
    threshold.setText(String.valueOf(scan.request().minSimilarity()));
    burstsOnly.setSelection(scan.request().bursts().isPresent());
    scan.request()
        .bursts()
        .filter(WINDOWS::contains)
        .ifPresent(w -> window.select(WINDOWS.indexOf(w)));
    export.setEnabled(true);
    exportFeatures.setEnabled(true);
    sources.choose(scan.request().sources());
    limit.choose(scan.request().limit());
    pairs.show(scan);
  }

  private void export() {
    ExportDialogs.sheet(workspace, "pairs", shownRows());
  }

  private void exportFeatures() {
    FileDialogs.table(workspace.shell(), "features").ifPresent(this::writeFeatures);
  }

  private void writeFeatures(Path file) {
    Function<Progress, Sheet> rows = shownRows();
    List<RecipePair> shown = pairs.shown().stream().map(CandidatePair::pair).toList();
    PairFeatures features = PairFeatures.installed(services);
    workspace
        .jobs()
        .run(
            workspace.shell(),
            say("Measuring pairs", "ペアの特徴量を計算中"),
            progress -> {
              FeatureTable table = features.measure(corpus, shown, features.columns(), progress);
              Sheet sheet = table.after(rows.apply(progress));
              TableWriter.write(file, sheet.columns(), sheet.rows());
              return table.notes();
            },
            notes -> showStatus(say("Wrote %s.", "%s に書き出しました。", file), notes));
  }

  private void showStatus(String summary, List<String> notes) {
    workspace.showStatus((summary + " " + String.join(" ", notes)).strip());
  }

  private Function<Progress, Sheet> shownRows() {
    ScanRequest request = pairs.request();
    List<CandidatePair> shown = pairs.shown();
    Optional<Bursts> known = bursts.found();
    return progress -> CandidatePairRows.of(corpus, request, shown, known, progress).table();
  }

  private void startCampaign() {
    ScanRequest request = request();
    BurstWindow span = window();
    List<PairSampling.Plan> plans =
        Stream.of(PairSampling.Plan.values())
            .filter(
                plan ->
                    plan != PairSampling.Plan.PAPER
                        || bursts.found().filter(found -> !found.posters().isEmpty()).isPresent())
            .toList();
    CampaignDialog.open(
        workspace,
        corpus,
        fields -> {
          Supplier<PairSampling.Plan> plan =
              fields.choice(say("Pairs", "ペアの選び方"), plans, ScanPanel::name);
          IntSupplier size = fields.number(say("How many", "ペアの数"), 100);
          fields.note(
              say(
                  "The top and random plans draw from: %s. The paper's plan sets its own number.",
                  "上位・無作為は「%s」から選びます。論文の計画では数は自動で決まります。", request.describe()));
          BooleanSupplier used =
              fields.check(
                  say("Include used pairs, which a campaign already has", "キャンペーンで使用済みのペアも含める"));
          return seed ->
              campaignContent(
                  new PairSampling(
                      plan.get(),
                      plan.get() == PairSampling.Plan.PAPER
                          ? ScanRequest.PUBLISHED.limitedTo(request.limit())
                          : request,
                      size.getAsInt(),
                      span,
                      seed,
                      used.getAsBoolean()));
        });
  }

  private Function<Progress, CampaignDialog.Content> campaignContent(PairSampling sampling) {
    return progress -> {
      DrawnPairs drawn = sampling.run(corpus, services, progress);
      return new CampaignDialog.Content(
          FormSource.named(FormSource.DUPLICATES),
          drawn.pairs().items(),
          sampling.describe(),
          drawn.note());
    };
  }

  private static String name(PairSampling.Plan plan) {
    return switch (plan) {
      case PAPER ->
          say(
              "The paper's plan: each burst poster's top 10, 20 or 30",
              "論文の計画: 連続投稿者ごとに上位 10・20・30 組");
      case TOP -> say("The most similar", "類似度の上位");
      case BANDS -> say("At random, across similarity bands", "類似度帯ごとに無作為");
    };
  }
}
