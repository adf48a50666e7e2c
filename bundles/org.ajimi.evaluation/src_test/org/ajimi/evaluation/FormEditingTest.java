package org.ajimi.evaluation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.FormTypes;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.Guideline;
import org.ajimi.annotation.QuestionType;
import org.ajimi.annotation.types.CommentQuestionType;
import org.ajimi.annotation.types.ScaleQuestionType;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.ajimi.evaluation.forms.FormDraft;
import org.ajimi.evaluation.forms.FormPartFactory;
import org.ajimi.evaluation.forms.ProjectForms;
import org.ajimi.evaluation.study.RecipeDraw;
import org.ajimi.model.form.Form;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FormEditingTest {
  @TempDir Path folder;

  @Test
  void everyEditCanBeUndoneAndRedone() {
    for (int seed = 0; seed < 20; seed++) {
      var random = new Random(seed);
      var draft = new FormDraft(FormDraft.blank("my-form"), Services.ON_CLASS_PATH);
      List<FormSource> history = new ArrayList<>(List.of(draft.source()));
      for (int step = 0; step < 10; step++) {
        List<QuestionType> kinds = draft.types().questionTypes();
        QuestionType kind = kinds.get(random.nextInt(kinds.size()));
        String words = "<&\"味 " + step;
        switch (random.nextInt(3)) {
          case 0 ->
              draft.edit(form -> form.getQuestions().add(0, FormPartFactory.question(words, kind)));
          case 1 ->
              IntStream.range(0, 3)
                  .forEach(i -> draft.type(words, form -> form.setJapanese(words + i)));
          default -> draft.setGuideline(new Guideline(words, ""));
        }
        history.add(draft.source());
      }
      for (int step = history.size() - 2; step >= 0; step--) {
        draft.undo();
        assertEquals(history.get(step), draft.source(), "seed " + seed);
      }
      assertFalse(draft.isChanged() || draft.canUndo());
      history.forEach(step -> draft.redo());
      assertEquals(history.get(history.size() - 1), draft.source(), "seed " + seed);
    }
  }

  @Test
  void aPreferenceDoesNotMixWithQuestionsAboutOneTitle() {
    var draft = new FormDraft(FormSource.named("preference"), Services.ON_CLASS_PATH);
    draft.edit(
        form ->
            form.getQuestions().add(FormPartFactory.question("why", new CommentQuestionType())));
    assertEquals(Optional.empty(), draft.fault());
    draft.edit(
        form -> form.getQuestions().add(FormPartFactory.question("how", new ScaleQuestionType())));
    assertTrue(draft.fault().isPresent());
  }

  @Test
  void noBuiltInQuestionIsNegative() {
    var negative = Pattern.compile("(?i)\\b(no|not|never|without|free of)\\b|n't|ません|ない|なし|無[いし]");
    for (String name : FormSource.BUILT_IN) {
      FormSource source = FormSource.named(name);
      Stream.concat(
              Forms.parse(source.xml()).getQuestions().stream()
                  .flatMap(it -> Stream.of(it.getEnglish(), it.getJapanese())),
              (source.guideline().english() + source.guideline().japanese())
                  .lines()
                  .filter(line -> line.matches("\\*\\*[^*]*(\\?|か。)\\*\\*")))
          .forEach(question -> assertFalse(negative.matcher(question).find(), question));
    }
  }

  /** The first version of "titles", or a user's change of it under a later number. */
  private static String earlierTitles(int version) {
    return FormSource.named("titles")
        .xml()
        .replace("version=\"2\"", "version=\"" + version + "\"")
        .replace("語のつながりは自然ですか？", "語の重複などの崩れがありませんか？");
  }

  private static Form formOfStudy(StudyFixture fixture, String study, String form) {
    return fixture.study(study, form, new RecipeDraw(1, List.of(), 0, 1), "a").form();
  }

  @Test
  void theRewordedFormIsAVersionOfItsOwn() {
    try (var fixture = new StudyFixture(folder)) {
      var shelf = new ProjectForms(fixture.project());
      String copy = fixture.file("copy.form", earlierTitles(1)).toString();
      formOfStudy(fixture, "old", copy);
      assertEquals(
          "titles.v3",
          shelf.save(FormSource.named(copy), FormTypes.installed(Services.ON_CLASS_PATH)).name());
      assertEquals(
          "titles.v4",
          shelf.save(shelf.open("titles"), FormTypes.installed(Services.ON_CLASS_PATH)).name());
      assertEquals(2, formOfStudy(fixture, "new", "titles").getVersion());
      Form old = formOfStudy(fixture, "old2", copy);
      assertEquals("語の重複などの崩れがありませんか？", Forms.question(old, "syntax").getJapanese());

      String renamed = shelf.open("titles").xml().replace("\"titles\"", "\"mine\"");
      shelf.save(
          new FormSource(renamed, Guideline.NONE), FormTypes.installed(Services.ON_CLASS_PATH));
      assertEquals("mine", formOfStudy(fixture, "own", "mine").getName());
    }
  }

  @Test
  void aProjectsOwnSecondVersionKeepsItsNumber() {
    try (var fixture = new StudyFixture(folder)) {
      Folders.create(folder.resolve("forms"));
      fixture.file("forms/titles.v2.form", earlierTitles(2));
      Form builtIn = formOfStudy(fixture, "new", "titles");
      assertEquals(3, builtIn.getVersion());
      assertEquals("語のつながりは自然ですか？", Forms.question(builtIn, "syntax").getJapanese());
      assertEquals(2, formOfStudy(fixture, "own", "titles.v2").getVersion());

      // As "campaign create" opens it, which knows nothing of the project's forms.
      formOfStudy(
          fixture, "plain", fixture.file("x.form", FormSource.named("titles").xml()).toString());
      assertEquals(2, formOfStudy(fixture, "own2", "titles.v2").getVersion());
    }
  }

  @Test
  void aFormInUseChangesOnlyByBecomingANewVersion() {
    try (var fixture = new StudyFixture(folder)) {
      var shelf = new ProjectForms(fixture.project());
      var draft = new FormDraft(FormDraft.blank("my-form"), Services.ON_CLASS_PATH);
      shelf.save(draft.source(), FormTypes.installed(Services.ON_CLASS_PATH));
      draft.setGuideline(new Guideline("# Read me", ""));
      draft.edit(form -> form.setEnglish("Second thoughts"));
      assertEquals(
          "my-form",
          shelf.save(draft.source(), FormTypes.installed(Services.ON_CLASS_PATH)).name());

      Campaign study = fixture.study("pilot", "my-form", new RecipeDraw(1, List.of(), 0, 1), "a");
      assertEquals("# Read me", Campaigns.guideline(study, 1).english());
      draft.edit(form -> form.setEnglish("Third thoughts"));
      assertEquals(
          "my-form.v2",
          shelf.save(draft.source(), FormTypes.installed(Services.ON_CLASS_PATH)).name());
      assertEquals("Second thoughts", Forms.parse(shelf.open("my-form").xml()).getEnglish());
      assertThrows(
          Problem.class,
          () ->
              shelf.saveEdited(
                  draft.source(), "form1", FormTypes.installed(Services.ON_CLASS_PATH)));
      assertEquals(
          "ratings.v2",
          shelf
              .save(FormSource.named("ratings"), FormTypes.installed(Services.ON_CLASS_PATH))
              .name());
    }
  }
}
