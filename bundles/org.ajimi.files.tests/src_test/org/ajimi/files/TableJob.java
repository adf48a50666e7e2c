package org.ajimi.files;

import static org.ajimi.core.Progress.NONE;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.agreement.AgreementReport;
import org.ajimi.agreement.LabelTableReader;
import org.ajimi.agreement.QuestionLabels;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.ItemFacts.Role;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.results.LabelExport;
import org.ajimi.annotation.setup.CloseStudy;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.ajimi.detector.labels.LabelFile;
import org.ajimi.detector.labels.TrainingSet;
import org.ajimi.detector.labels.TrainingSetBuilder;
import org.ajimi.dictionary.DictionaryImport;
import org.ajimi.dictionary.DictionaryLayout;
import org.ajimi.dictionary.DictionaryText;
import org.ajimi.dictionary.dishes.ExtractDishes;
import org.ajimi.dictionary.ingredients.ReferenceSynonyms;
import org.ajimi.duplicates.PairTable;
import org.ajimi.duplicates.RecipeIds;
import org.ajimi.duplicates.features.PairFeatures;
import org.ajimi.evaluation.study.ImportStudy;
import org.ajimi.evaluation.study.NewStudy;
import org.ajimi.evaluation.study.RecipeDraw;
import org.ajimi.generation.runs.DraftPrompts;
import org.ajimi.generation.runs.Prompt;
import org.ajimi.generation.tasks.InstructionsTask;
import org.ajimi.generation.tasks.TitlesTask;
import org.ajimi.tables.Sheet;

/**
 * Every job that reads a user's table, but for the import of recipes: a sample, its header in
 * Japanese, and the result that it must give.
 */
enum TableJob {
  AGREEMENT(
      "item|annotator|label / 0001|髙橋|exact / 0001|Aki|exact / 0002|髙橋|distinct / 0002|Aki|exact / 0003|髙橋|distinct / 0003|Aki|distinct",
      "項目|評価者|判定",
      "[0001, 0002, 0003] 2 0.400",
      TableJob::agreement),
  AGREEMENT_BY_COLUMN(
      "item|髙橋|aki / 0001|-1|-1 / 0002|1|-1 / 0003|1|1",
      "番号|髙橋|aki",
      "[0001, 0002, 0003] 2 0.400",
      TableJob::agreement),
  ITEMS(
      "recipe|original / 0012|0007 / 0013|0008",
      "レシピID|元レシピID",
      "[0012 0007 {}, 0013 0008 {}]",
      (fixture, file) -> items(fixture.campaign("duplicates", Map.of(Role.SHARED, file)))),
  GOLD(
      "recipe|original|duplicate / 0012|0007|exact / 0013|0008|distinct",
      "レシピ|オリジナル|正解",
      "[0002 0001 {}, 0012 0007 {duplicate=exact}, 0013 0008 {duplicate=distinct}]",
      (fixture, file) -> {
        Path items = fixture.file("items.csv", "recipe,original\n0002,0001");
        return items(fixture.campaign("duplicates", Map.of(Role.SHARED, items, Role.GOLD, file)));
      }),
  TITLE_ITEMS(
      "recipe|system|text / 0012|a|とろ～り①, \"㈱\" / 0013|a|肉じゃが",
      "レシピID|システム|テキスト",
      "[0012 とろ～り①, \"㈱\" {}, 0013 肉じゃが {}]",
      (fixture, file) -> items(fixture.campaign("titles", Map.of(Role.SHARED, file)))),
  PAIRS(
      "recipe|original / 0012|0007 / 0013|0008",
      "レシピID|元レシピID",
      "[11 6, 12 7]",
      (fixture, file) ->
          PairTable.read(file, fixture.corpus, NONE).pairs().stream()
              .map(pair -> pair.recipe() + " " + pair.original())
              .toList()),
  DETECTOR_LABELS(
      "recipe|original|label / 0012|0007|exact / 0013|0008|NA / 0014|0009|-1 / 0015|0010|1",
      "レシピID|元レシピID|判定",
      "[11 EXACT, 13 DISTINCT, 14 PARTIAL]",
      (fixture, file) -> {
        var ids = new RecipeIds(fixture.corpus, NONE);
        return LabelFile.read(file, NONE).pairs().stream()
            .map(pair -> pair.in(ids).recipe() + " " + pair.label().orElseThrow())
            .toList();
      }),
  FEATURES(
      "label|gap" + " / exact|0.25 / distinct|-1500".repeat(10),
      "ラベル|gap",
      "20 0.25 -1500.0",
      (fixture, file) -> {
        var labels =
            new TrainingSetBuilder(
                LabelFile.read(file, NONE), Optional.empty(), new PairFeatures(List.of()));
        TrainingSet set = labels.run(List.of("gap"), NONE);
        return set.pairs().size()
            + " "
            + set.value(0, "gap").orElseThrow()
            + " "
            + set.value(1, "gap").orElseThrow();
      }),
  DICTIONARY(
      "name|canonical|status / とろ～り丼①||accepted / 肉ジャガ|肉じゃが| / ㈱||rejected",
      "料理名|代表表記|状態",
      "ajimi-dictionary 1\nname\tとろ～り丼①\nname\t肉ジャガ\t肉じゃが\nrejected\t㈱\n",
      (fixture, file) -> DictionaryText.of(DictionaryImport.whole(file))),
  SYNONYMS(
      "words / 玉ねぎ、玉葱 / 卵，たまご",
      "同義語",
      "[[玉ねぎ, 玉葱], [卵, たまご]]",
      (fixture, file) -> wholeReference(file)),
  DISHES(
      "id|title / 0001|①とろ～り親子丼 / 0002|㈱味見の肉じゃが",
      "番号|タイトル",
      "[①とろ～り親子丼 親子丼, ㈱味見の肉じゃが 肉じゃが]",
      (fixture, file) ->
          cells(new ExtractDishes(FilesFixture.DISHES, file, false).rows(NONE), "title", "dish")),
  TITLE_DRAFTS(
      "id|dish|summary|ingredients / a|親子丼|とろ～り①|卵 / b|カレー|㈱の味|玉ねぎ",
      "レシピID|料理|紹介文|材料",
      "[a 親子丼 [卵] とろ～り①, b カレー [玉ねぎ] ㈱の味]",
      (fixture, file) ->
          prompts(DraftPrompts.read(new TitlesTask(), file, "", FilesFixture.DISHES, NONE))),
  INSTRUCTION_DRAFTS(
      "id|title|ingredients / a|親子丼|卵 / b|カレー|玉ねぎ",
      "レシピID|タイトル|材料",
      "[[卵], [玉ねぎ]]",
      (fixture, file) ->
          DraftPrompts.read(new InstructionsTask(), file, "", FilesFixture.DISHES, NONE).stream()
              .map(Prompt::ingredients)
              .toList()),
  OUTPUTS(
      "recipe|system|text / 0012|model-a|とろ～り① / 0013|model-a|㈱の味",
      "レシピID|システム|出力",
      "[0012 とろ～り① {} model-a, 0013 ㈱の味 {} model-a]",
      (fixture, file) -> {
        var study =
            new NewStudy(
                fixture.name(),
                "titles",
                List.of(file),
                new RecipeDraw(0, List.of(), 0, 1, Set.of(RecipeDraw.Include.USED)),
                false,
                List.of("Aki"),
                OptionalInt.empty());
        CampaignSnapshot snapshot =
            CampaignSnapshot.of(
                CloseStudy.close(
                    study
                        .start(fixture.corpus, Services.ON_CLASS_PATH, FilesFixture.CLOCK, NONE)
                        .created()
                        .campaign()));
        return snapshot.items().stream()
            .map(it -> item(snapshot, it) + " " + it.attributes().get("system"))
            .sorted()
            .toList();
      }),
  PAST_RATINGS(
      "recipe|system|annotator|label / 0012|model-a|髙橋|-1 / 0012|model-a|Aki|1 / 0013|model-a|Aki|0",
      "レシピID|システム|評価者|評価",
      "[0012 model-a Aki 1, 0012 model-a 髙橋 -1, 0013 model-a Aki 0]",
      (fixture, file) -> {
        var past = new ImportStudy(fixture.name(), file, Optional.empty(), Optional.empty());
        CampaignSnapshot snapshot =
            CampaignSnapshot.of(
                past.run(fixture.project, Services.ON_CLASS_PATH, FilesFixture.CLOCK, NONE));
        return cells(LabelExport.LABELS.of(snapshot), "recipe", "system", "annotator", "label");
      }),
  LEFT_OUT(
      "recipe"
          + IntStream.rangeClosed(3, 20)
              .mapToObj(" / %04d"::formatted)
              .collect(Collectors.joining()),
      "レシピID",
      "[0001, 0002]",
      (fixture, file) ->
          new TreeSet<>(
              cells(
                  new RecipeDraw(0, List.of(file), 0, 1, Set.of(RecipeDraw.Include.USED))
                      .fromCorpus(fixture.corpus, NONE)
                      .table(),
                  "id")));

  private final String sample;
  private final String japaneseHeader;
  private final String result;
  private final BiFunction<FilesFixture, Path, Object> job;

  TableJob(
      String sample,
      String japaneseHeader,
      String result,
      BiFunction<FilesFixture, Path, Object> job) {
    this.sample = sample;
    this.japaneseHeader = japaneseHeader;
    this.result = result;
    this.job = job;
  }

  List<List<String>> rows() {
    return Stream.of(sample.split(" / ")).map(TableJob::split).toList();
  }

  List<String> japaneseHeader() {
    return split(japaneseHeader);
  }

  String result() {
    return result;
  }

  String run(FilesFixture fixture, Path file) {
    return job.apply(fixture, file).toString();
  }

  private static List<String> split(String row) {
    return List.of(row.split("\\|", -1));
  }

  private static String agreement(FilesFixture fixture, Path file) {
    return agreement(LabelTableReader.read(file, null, List.of(), NONE));
  }

  static String agreement(Map<String, QuestionLabels> questions) {
    QuestionLabels ratings = questions.values().iterator().next();
    double kappa = AgreementReport.of(ratings, List.of()).toJson().path("cohen_kappa").asDouble();
    return String.format(
        Locale.ROOT, "%s %d %.3f", ratings.items(), ratings.annotators().size(), kappa);
  }

  private static List<String> items(Campaign campaign) {
    CampaignSnapshot snapshot = CampaignSnapshot.of(campaign);
    return snapshot.items().stream().map(facts -> item(snapshot, facts)).toList();
  }

  private static String item(CampaignSnapshot snapshot, ItemFacts facts) {
    Item item = snapshot.shown(facts);
    return item.recipe() + " " + item.original() + item.text() + " " + facts.gold();
  }

  private static List<String> prompts(List<Prompt> prompts) {
    return prompts.stream()
        .map(it -> it.recipe() + " " + it.dish() + " " + it.ingredients() + " " + it.summary())
        .toList();
  }

  private static List<String> cells(Sheet sheet, String... columns) {
    List<String> rows = new ArrayList<>();
    sheet
        .rows()
        .accept(
            row ->
                rows.add(
                    Stream.of(columns)
                        .map(column -> row.path(column).asText())
                        .collect(Collectors.joining(" "))));
    return rows;
  }

  /** A row that is left out counts as a refusal of the file. */
  private static List<List<String>> wholeReference(Path file) {
    var reference = ReferenceSynonyms.read(file, DictionaryLayout.HEADED);
    if (!reference.problems().isEmpty()) {
      throw new Problem(String.join("\n", reference.problems()));
    }
    return reference.groups();
  }
}
