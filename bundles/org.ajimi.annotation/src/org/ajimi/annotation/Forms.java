package org.ajimi.annotation;

import java.io.IOException;
import java.io.StringReader;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ajimi.core.Language;
import org.ajimi.core.Problem;
import org.ajimi.model.form.Choice;
import org.ajimi.model.form.Form;
import org.ajimi.model.form.FormFactory;
import org.ajimi.model.form.FormPackage;
import org.ajimi.model.form.Question;
import org.ajimi.model.form.Worded;
import org.ajimi.tables.Headers;
import org.ajimi.tables.TypedLabel;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.impl.EPackageRegistryImpl;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.xmi.XMLResource;
import org.eclipse.emf.ecore.xmi.impl.XMIResourceImpl;
import org.xml.sax.InputSource;

/** Reads a form, and finds its questions, choices and reasons by what a person types. */
public final class Forms {

  private Forms() {}

  /**
   * Reads a form of any types, installed or not; {@link FormTypes#checked} holds it to theirs. It
   * may come from an untrusted package, so nothing that it refers to is ever opened.
   */
  public static Form parse(String xml) {
    Form form = parseUnchecked(xml);
    checkNames(form.getQuestions(), 1);
    for (Question question : form.getQuestions()) {
      checkNames(question.getChoices(), 1);
      question.getChoices().forEach(choice -> checkNames(choice.getReasons(), 0));
    }
    if (form.getVersion() < 1) {
      throw Problem.of("a form's versions start at 1.", "フォームの版は 1 から始まります。");
    }
    return form;
  }

  /** For a draft, whose names may still be missing or repeated. */
  public static Form parseUnchecked(String xml) {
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
    } catch (IOException | RuntimeException e) { // EMF meets a malformed reference with the latter.
      throw Problem.of(
          "this is not a form of format %s: %s",
          "形式 %s のフォームではありません: %s", FormPackage.eNS_URI, e.getMessage());
    }
    if (resource.getContents().size() != 1
        || !(resource.getContents().get(0) instanceof Form form)) {
      throw Problem.of("this is not a form.", "フォームではありません。");
    }
    return form;
  }

  static void checkNames(List<? extends Worded> parts, int least) {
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

  /** A choice that is shown by its name. */
  public static Choice choice(String name) {
    return choice(name, "", "");
  }

  public static Choice choice(String name, String english, String japanese) {
    Choice choice = FormFactory.eINSTANCE.createChoice();
    choice.setName(name);
    choice.setEnglish(english);
    choice.setJapanese(japanese);
    return choice;
  }

  /** The stem with the first number that none of the parts has. */
  public static String freeName(String stem, List<? extends Worded> parts) {
    return IntStream.iterate(1, i -> i + 1)
        .mapToObj(i -> stem + i)
        .filter(name -> parts.stream().noneMatch(part -> part.getName().equals(name)))
        .findFirst()
        .orElseThrow();
  }

  /** The heading of the question's column in results. */
  public static String topic(Question question) {
    return either(question.getTopicEnglish(), question.getTopicJapanese(), question.getName());
  }

  /** The heading of the question's section; empty for none. */
  public static String group(Question question) {
    return either(question.getGroupEnglish(), question.getGroupJapanese(), "");
  }

  /** The wording in the interface language, else in the other, else the name. */
  public static String wording(Worded part) {
    return either(part.getEnglish(), part.getJapanese(), part.getName());
  }

  private static String either(String english, String japanese, String otherwise) {
    String preferred = Language.current().pick(english, japanese);
    String found = preferred.isEmpty() ? english + japanese : preferred;
    return found.isEmpty() ? otherwise : found;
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

    return parts.stream()
        .filter(part -> part.getName().equals(typed))
        .findFirst()
        .or(() -> parts.stream().filter(part -> goesBy(part, typed)).findFirst())
        .orElseThrow(
            () ->
                Problem.of(
                    "\"%s\" is not in the form. Use one of: %s.",
                    "「%s」はフォームにありません。次から選んでください: %s。", typed, names(parts)));
  }

  /** Whether this is the part's name or wording, whatever its case or width, and 3.0 as 3. */
  public static boolean goesBy(Worded part, String typed) {
    String key = TypedLabel.key(typed);
    return !key.isEmpty()
        && List.of(part.getName(), part.getEnglish(), part.getJapanese()).stream()
            .anyMatch(name -> TypedLabel.key(name).equals(key));
  }

  private static String names(List<? extends Worded> parts) {
    return parts.stream().map(Worded::getName).collect(Collectors.joining(", "));
  }
}
