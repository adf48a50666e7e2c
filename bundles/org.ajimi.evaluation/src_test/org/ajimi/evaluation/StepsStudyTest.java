package org.ajimi.evaluation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.DisplayedItem;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.PreferenceSides;
import org.ajimi.annotation.RecipeSnapshot;
import org.ajimi.annotation.labelling.LabellingSession;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.setup.CloseStudy;
import org.ajimi.core.Folders;
import org.ajimi.core.Ingredient;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.evaluation.forms.FormDraft;
import org.ajimi.evaluation.forms.ProjectForms;
import org.ajimi.evaluation.metrics.TokenKind;
import org.ajimi.evaluation.results.ResultTables;
import org.ajimi.evaluation.study.NewStudy;
import org.ajimi.evaluation.study.RecipeDraw;
import org.ajimi.evaluation.study.Studies;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StepsStudyTest {
  private static final String REAL = "1. Boil 2 eggs.\n2. Peel them.";

  /** The recipe r0 has no steps. */
  private static final String TEXTS =
      "recipe,system,text\n"
          + "egg,short,\"1) BOIL the  eggs!\r\n\r\nServe.\"\n"
          + "egg,copy,\"Boil 2 eggs.\nPeel them.\"\n"
          + "r0,short,Wait.\nr0,copy,Rest.\n";

  @TempDir Path folder;
  private StudyFixture fixture;

  @BeforeEach
  void importAnEgg() throws IOException {
    fixture = new StudyFixture(folder);
    ImageIO.write(
        new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB),
        "jpg",
        folder.resolve("egg.jpg").toFile());
    String egg =
        """
        {"id": "egg", "title": "Boiled eggs", "summary": "Just boil them.", "image": "egg.jpg", \
        "ingredients": [{"name": "eggs", "amount": "2"}], "steps": ["1、Boil 2\\neggs.", "Peel them."]}
        """;
    ImportRecipes.run(
        fixture.corpus(), ImportRequest.of(fixture.file("egg.jsonl", egg)), Progress.NONE);
  }

  @AfterEach
  void close() {
    fixture.close();
  }

  private NewStudy.Started start(String name, String form, String texts, boolean control) {
    var draw = new RecipeDraw(0, List.of(), 0, 1, Set.of(RecipeDraw.Include.USED));
    return new NewStudy(
            name,
            form,
            List.of(fixture.file("steps.csv", texts)),
            draw,
            control,
            List.of("a"),
            OptionalInt.empty())
        .start(fixture.corpus(), Services.ON_CLASS_PATH, Clock.systemUTC(), Progress.NONE);
  }

  private ResultTables results(Campaign study) {
    ResultTables results =
        ResultTables.ofStudy(
            fixture.project(),
            CloseStudy.close(study),
            TokenKind.WORDS,
            Services.ON_CLASS_PATH,
            Clock.systemUTC(),
            Progress.NONE);
    String said =
        results.toJson().toString()
            + results.tables().stream()
                .map(it -> it.table().toString().replace("title=", ""))
                .toList();
    assertFalse(said.toLowerCase(Locale.ROOT).contains("title"), said);
    return results;
  }

  @Test
  void evaluatorsSeeIngredientsAndStepsThatAreNumberedAlike() {
    NewStudy.Started started = start("pilot", "instructions", TEXTS, true);
    assertEquals(1, started.incomplete());
    Campaign study = Studies.open(fixture.project(), "pilot", Services.ON_CLASS_PATH);
    CampaignSnapshot snapshot = CampaignSnapshot.of(study);
    assertEquals(
        Set.of(REAL, "1. BOIL the eggs!\n2. Serve."),
        snapshot.items().stream().map(it -> snapshot.shown(it).text()).collect(Collectors.toSet()));
    assertEquals(2, snapshot.items().size());
    for (ItemFacts item : snapshot.items()) {
      assertTrue(item.attributes().isEmpty());
      RecipeSnapshot shown = DisplayedItem.read(study, item.item()).recipe();
      assertEquals(
          RecipeSnapshot.bare("egg", List.of(new Ingredient("eggs", "2"))), shown.recipe());
      assertTrue(shown.photo().isEmpty());
    }
    assertThrows(Problem.class, () -> fixture.results(study));
    Campaign titles =
        start("titles", "titles", "recipe,system,text\negg,a,Eggs\n", true).created().campaign();
    assertTrue(
        DisplayedItem.read(titles, CampaignSnapshot.of(titles).items().get(0).item())
            .recipe()
            .photo()
            .isPresent());
  }

  @Test
  void stepsAreScoredOnCleanedTextWithOrWithoutTheControl() {
    for (boolean control : List.of(true, false)) {
      Campaign study =
          start("with-" + control, "instructions", TEXTS, control).created().campaign();
      var session = new LabellingSession(study, "a", Clock.systemUTC());
      while (session.view().displayed().isPresent()) {
        List<String> labels =
            Forms.labels(study.form().getQuestions().get(session.view().question()));
        boolean real = session.view().displayed().orElseThrow().item().text().equals(REAL);
        session.label(labels.get(real ? 0 : 1), "", Duration.ZERO);
      }
      JsonNode json = results(study).toJson();
      assertEquals(control ? 1 : 0.5, json.at("/systems/0/order/value").asDouble());
      assertEquals(1, json.at("/metrics/0/rouge2_f").asDouble());
      // "boil the eggs serve" shares two of four words with "boil eggs peel them".
      assertEquals(0.5, json.at("/metrics/1/rouge1_f").asDouble(), 1e-12);
      assertEquals(1, json.at("/metrics/1/texts").asInt());
      assertFalse(json.has("checks"));
    }
  }

  @Test
  void anEditedPreferenceComparesSteps() {
    var draft = new FormDraft(FormSource.named("preference"), Services.ON_CLASS_PATH);
    draft.edit(form -> form.setSubject("steps"));
    String form = new ProjectForms(fixture.project()).save(draft.source(), draft.types()).name();
    Campaign study = start("duel", form, TEXTS, true).created().campaign();
    StudyFixture.answer(
        study,
        "a",
        item -> item.text().equals(REAL) ? PreferenceSides.FIRST : PreferenceSides.SECOND);
    JsonNode json = results(study).toJson();
    assertEquals("short", json.at("/ranking/2/system").asText());
    assertEquals(0, json.at("/ranking/2/win_rate/value").asDouble(-1));
  }

  @Test
  void aControlNeedsSteps() {
    Problem refused =
        assertThrows(
            Problem.class,
            () -> start("none", "instructions", "recipe,system,text\nr0,a,Wait.\n", true));
    assertTrue(Problem.describe(refused).contains("has steps"));
  }

  @Test
  void aProjectsOwnFormOfThatNameStillOpens() {
    String own = FormDraft.blank("instructions").xml();
    Folders.create(folder.resolve("forms"));
    fixture.file("forms/instructions.form", own);
    assertEquals(own, new ProjectForms(fixture.project()).open("instructions").xml());
  }
}
