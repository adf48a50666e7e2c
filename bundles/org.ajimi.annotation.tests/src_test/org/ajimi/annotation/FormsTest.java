package org.ajimi.annotation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.ajimi.model.form.Form;
import org.ajimi.model.form.Question;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormsTest {
  private static final String PAIRS = FormSource.named("duplicates").xml();
  private static final FormTypes TYPES = FormTypes.installed(Services.ON_CLASS_PATH);

  @ParameterizedTest
  @ValueSource(strings = {"partial", "PARTIAL", "ｐａｒｔｉａｌ", "部分重複"})
  void aChoiceIsFoundHoweverItIsTyped(String typed) {
    Question question = Forms.question(Forms.parse(PAIRS), "");
    assertEquals("partial", Forms.named(question.getChoices(), typed).getName());
  }

  @Test
  void anUnknownNameIsAnsweredWithTheKnownOnes() {
    Form titles = Forms.parse(FormSource.named("titles").xml());
    assertEquals(List.of("yes", "no"), Forms.labels(Forms.question(titles, "syntax")));
    for (String typed : List.of("", "taste")) {
      String message =
          assertThrows(Problem.class, () -> Forms.question(titles, typed)).getMessage();
      assertTrue(message.contains("dish, ingredients"), message);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "name=\"partial\"; name=\"EXACT\"",
        "name=\"partial\"; name=\"\"",
        "(?s)<questions.*</questions>; ''",
        "(?s)<choices name=\"partial\".*</choices>; ''",
        "urn:ajimi:form:1; urn:ajimi:form:2",
        "</form:Form>; ''",
        "<form:Form; <!DOCTYPE form []><form:Form"
      })
  void aBrokenFormIsRefused(String part, String replacement) {
    assertThrows(
        Problem.class, () -> TYPES.checked(Forms.parse(PAIRS.replaceFirst(part, replacement))));
  }
}
