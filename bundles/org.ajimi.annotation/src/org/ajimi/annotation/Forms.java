package org.ajimi.annotation;

import java.io.IOException;
import java.io.StringReader;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.ajimi.core.Language;
import org.ajimi.core.Problem;
import org.ajimi.model.form.Choice;
import org.ajimi.model.form.Form;
import org.ajimi.model.form.FormPackage;
import org.ajimi.model.form.Question;
import org.ajimi.model.form.Worded;
import org.ajimi.tables.Headers;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.impl.EPackageRegistryImpl;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.xmi.XMLResource;
import org.eclipse.emf.ecore.xmi.impl.XMIResourceImpl;
import org.xml.sax.InputSource;

/** Reads a form, and finds its questions, choices and reasons by what a person types. */
public final class Forms {
  private Forms() {}

  /** A form may come from a stranger's package, so nothing that it refers to is ever opened. */
  public static Form parse(String xml) {
    var resources = new ResourceSetImpl();
    resources.getURIConverter().getURIHandlers().clear();
    resources.setPackageRegistry(new EPackageRegistryImpl());
    resources.getPackageRegistry().put(FormPackage.eNS_URI, FormPackage.eINSTANCE);
    var resource = new XMIResourceImpl(URI.createURI("form"));
    resources.getResources().add(resource);
    try {
      resource.load(
          new InputSource(new StringReader(xml)),
          Map.of(
              XMLResource.OPTION_PARSER_FEATURES,
              Map.of("http://apache.org/xml/features/disallow-doctype-decl", true),
              XMLResource.OPTION_USE_PACKAGE_NS_URI_AS_LOCATION,
              false));
    } catch (IOException e) {
      throw Problem.of(
          "this is not a form of format %s: %s",
          "形式 %s のフォームではありません: %s", FormPackage.eNS_URI, e.getMessage());
    }
    if (resource.getContents().size() != 1
        || !(resource.getContents().get(0) instanceof Form form)) {
      throw Problem.of("this is not a form.", "フォームではありません。");
    }
    checkNames(form.getQuestions(), 1);
    for (Question question : form.getQuestions()) {
      checkNames(question.getChoices(), 2);
      question.getChoices().forEach(choice -> checkNames(choice.getReasons(), 0));
    }
    return form;
  }

  private static void checkNames(List<? extends Worded> parts, int least) {
    Set<String> names = new HashSet<>();
    if (parts.size() < least
        || !parts.stream()
            .allMatch(
                part -> !part.getName().isBlank() && names.add(Headers.key(part.getName())))) {
      throw Problem.of(
          "a form needs a question, a question needs two choices, and each needs a name of its own. Found: [%s].",
          "フォームには質問が、質問には 2 つ以上の選択肢が必要で、名前は重複できません。現在: [%s]。", names(parts));
    }
  }

  /** The wording in the interface language, else in the other, else the name. */
  public static String wording(Worded part) {
    String english = part.getEnglish().isEmpty() ? part.getJapanese() : part.getEnglish();
    String japanese = part.getJapanese().isEmpty() ? english : part.getJapanese();
    return english.isEmpty() ? part.getName() : Language.current().pick(english, japanese);
  }

  /** An empty name means the form's only question. */
  public static Question question(Form form, String name) {
    if (name.isEmpty() && form.getQuestions().size() > 1) {
      throw Problem.of(
          "The form has several questions. Name one with --question: %s.",
          "フォームに複数の質問があります。--question で指定してください: %s。", names(form.getQuestions()));
    }
    return name.isEmpty() ? form.getQuestions().get(0) : named(form.getQuestions(), name);
  }

  public static List<String> labels(Question question) {
    return question.getChoices().stream().map(Choice::getName).toList();
  }

  /** The part with this name or wording, whatever its case or width. */
  public static <T extends Worded> T named(List<T> parts, String typed) {
    String key = Headers.key(typed);
    return parts.stream()
        .filter(part -> part.getName().equals(typed))
        .findFirst()
        .or(() -> parts.stream().filter(part -> !key.isEmpty() && goesBy(part, key)).findFirst())
        .orElseThrow(
            () ->
                Problem.of(
                    "\"%s\" is not in the form. Use one of: %s.",
                    "「%s」はフォームにありません。次から選んでください: %s。", typed, names(parts)));
  }

  private static boolean goesBy(Worded part, String key) {
    return List.of(part.getName(), part.getEnglish(), part.getJapanese()).stream()
        .anyMatch(name -> Headers.key(name).equals(key));
  }

  private static String names(List<? extends Worded> parts) {
    return parts.stream().map(Worded::getName).collect(Collectors.joining(", "));
  }
}
