package org.ajimi.evaluation.study;

import java.nio.file.Path;
import java.time.Clock;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.AnswerKey;
import org.ajimi.annotation.AnswerTable;
import org.ajimi.annotation.AssignmentTable;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.FormTypes;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.Guideline;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.Response;
import org.ajimi.annotation.setup.CloseStudy;
import org.ajimi.annotation.setup.CreateCampaign;
import org.ajimi.annotation.setup.NewCampaign;
import org.ajimi.annotation.setup.NewItem;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.evaluation.forms.FormPartFactory;
import org.ajimi.evaluation.forms.FormXml;
import org.ajimi.evaluation.forms.ProjectForms;
import org.ajimi.model.form.Choice;
import org.ajimi.model.form.Form;
import org.ajimi.model.form.Question;
import org.ajimi.project.Project;
import org.ajimi.tables.Ids;

/**
 * Takes in ratings that were gathered elsewhere, as a closed study. Its recipes need not be in the
 * corpus.
 *
 * @param texts a table of what each system wrote, to be shown behind the results
 * @param form a name for {@link ProjectForms#open}; without one, a form is made to fit the labels
 */
public record ImportStudy(String name, Path ratings, Optional<Path> texts, Optional<String> form) {
  public Campaign run(Project project, Services services, Clock clock, Progress progress) {
    var types = FormTypes.installed(services);
    Optional<FormSource> named = form.map(new ProjectForms(project)::open);
    List<Choice> choices =
        named.stream()
            .flatMap(it -> Forms.parse(it.xml()).getQuestions().stream())
            .flatMap(question -> question.getChoices().stream())
            .toList();
    List<PastRating> rows =
        PastRating.read(
            ratings,
            label -> choices.stream().anyMatch(choice -> Forms.goesBy(choice, label)),
            progress);
    FormSource source = named.orElseGet(() -> fitted(rows));
    Form parsed = source.checked(types);
    if (!TextKind.isJudgedBy(parsed) || types.compares(parsed)) {
      throw Problem.of(
          "Ratings need a form that shows one text at a time.",
          "評価の取り込みには、文章を 1 つずつ表示するフォームが必要です。");
    }
    Map<List<String>, NewItem> items = items(rows, TextKind.of(parsed), progress);
    List<String> annotators = rows.stream().map(PastRating::annotator).distinct().sorted().toList();
    Map<String, String> people = new HashMap<>();
    annotators.forEach(typed -> people.put(typed, Campaigns.personNamed(project.work(), typed)));
    String files =
        SourceFileStamps.stamps(Stream.concat(Stream.of(ratings), texts.stream()).toList());
    var request =
        new NewCampaign(
            name, source, List.copyOf(items.values()), annotators, OptionalInt.empty(), 1, files);
    CreateCampaign.ExtraWrites answers =
        (sql, campaign) -> {
          List<ItemFacts> facts = ItemFacts.of(sql, campaign);
          Map<List<String>, String> ids = new HashMap<>();
          items.keySet().forEach(unit -> ids.put(unit, facts.get(ids.size()).item()));
          AnswerTable.insert(
              sql,
              campaign,
              rows.stream()
                  .map(
                      it ->
                          answer(it, people.get(it.annotator()), ids.get(it.unit()), parsed, clock))
                  .toList());
          AssignmentTable.keepAnswered(sql, campaign);
          CloseStudy.mark(sql, campaign);
        };
    return CreateCampaign.past(project.work(), request, services, clock, answers).campaign();
  }

  private Map<List<String>, NewItem> items(
      List<PastRating> rows, TextKind textKind, Progress progress) {
    Map<List<String>, SystemOutput> outputs = new HashMap<>();
    texts.ifPresent(
        file ->
            SystemOutput.read(List.of(file), progress).forEach(it -> outputs.put(it.unit(), it)));
    checkZeros(rows, outputs.values());
    Map<List<String>, NewItem> items = new LinkedHashMap<>();
    for (PastRating row : rows) {
      SystemOutput title =
          outputs.getOrDefault(
              row.unit(), new SystemOutput(row.recipe(), row.system(), "", "", p -> p));
      items.putIfAbsent(row.unit(), title.item(textKind).named(String.valueOf(items.size() + 1)));
    }
    return items;
  }

  /** With no corpus to ask, a recipe that is both 007 and 7 would silently become two. */
  private void checkZeros(List<PastRating> rows, Collection<SystemOutput> outputs) {
    Map<String, UnaryOperator<Problem>> places = new HashMap<>();
    outputs.forEach(it -> places.putIfAbsent(it.unit().get(0), it.place()));
    rows.forEach(
        row -> places.putIfAbsent(row.recipe(), problem -> problem.in(ratings, row.row())));
    for (String id : new TreeSet<>(places.keySet())) {
      String bare = Ids.withoutZeros(id);
      if (!bare.equals(id) && places.containsKey(bare)) {
        throw places.get(bare).apply(Ids.lostZeros(bare, id));
      }
    }
  }

  private Answer answer(PastRating row, String annotator, String item, Form parsed, Clock clock) {
    try {
      Question question =
          parsed.getQuestions().size() == 1
              ? parsed.getQuestions().get(0)
              : Forms.named(parsed.getQuestions(), row.question());
      String label = Forms.named(question.getChoices(), row.label()).getName();
      return new Answer(
          new AnswerKey(item, annotator, question.getName()),
          Response.NONE.withLabel(label, ""),
          1,
          clock.millis(),
          0,
          List.of());
    } catch (Problem e) {
      throw e.in(ratings, row.row());
    }
  }

  /** One stray cell must not quietly turn a scale into a list of choices. */
  private void checkNumbers(List<PastRating> rows) {
    for (List<PastRating> asked :
        rows.stream().collect(Collectors.groupingBy(PastRating::question)).values()) {
      List<PastRating> odd = asked.stream().filter(row -> !row.label().matches("-?\\d+")).toList();
      if (!odd.isEmpty() && 2 * odd.size() < asked.size()) {
        throw Problem.of(
                "\"%s\" is not a whole number, as most labels of %s are. Correct it, or name a form that has it.",
                "「%s」は整数ではありませんが、%s のラベルの多くは整数です。修正するか、このラベルのあるフォームを指定してください。",
                odd.get(0).label(),
                odd.get(0).question())
            .in(ratings, odd.get(0).row());
      }
    }
  }

  private FormSource fitted(List<PastRating> rows) {
    Map<String, Set<String>> labels = new LinkedHashMap<>();
    rows.forEach(
        row -> labels.computeIfAbsent(row.question(), it -> new TreeSet<>()).add(row.label()));
    checkNumbers(rows);
    Form made = FormPartFactory.form(name + "-imported");
    labels.forEach(
        (question, used) -> made.getQuestions().add(FormPartFactory.fitting(question, used)));
    return new FormSource(FormXml.of(made), Guideline.NONE, Optional.of(ratings));
  }
}
