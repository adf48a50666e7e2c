package org.ajimi.evaluation.forms;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.FormTypes;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.Guideline;
import org.ajimi.annotation.types.YesNoQuestionType;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.ajimi.model.form.Form;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** A form and its guideline while they are edited, with undo and redo. It need not be valid. */
public final class FormDraft {
  /** A form here is never changed: each edit is made on a copy. */
  private record State(Form form, Guideline guideline) {
    boolean isSameAs(State other) {
      return guideline.equals(other.guideline) && EcoreUtil.equals(form, other.form);
    }
  }

  /** What is on the screen, and what it was when last opened or saved. */
  private record Step(State now, State saved) {}

  private final Deque<Step> undos = new ArrayDeque<>();
  private final Deque<Step> redos = new ArrayDeque<>();
  private final FormTypes types;
  private Step step;
  private String typingIn = "";

  public FormDraft(FormSource source, Services services) {
    types = FormTypes.installed(services);
    step = opened(source);
  }

  /** The least that a new form can be. */
  public static FormSource blank(String name) {
    Form form = FormPartFactory.form(name);
    form.getQuestions().add(FormPartFactory.question("question1", new YesNoQuestionType()));
    return new FormSource(FormXml.of(form), Guideline.NONE);
  }

  private Step opened(FormSource source) {
    var state = new State(source.checked(types), source.guideline());
    return new Step(state, state);
  }

  /** To be read; changes go through {@link #edit}. */
  public Form form() {
    return step.now.form;
  }

  /** Those that the form may use. */
  public FormTypes types() {
    return types;
  }

  public FormSource source() {
    return new FormSource(FormXml.of(form()), step.now.guideline);
  }

  /** The name under which it was last opened or saved. */
  public String openedAs() {
    return ProjectForms.stem(step.saved.form);
  }

  public boolean isChanged() {
    return !step.now.isSameAs(step.saved);
  }

  /** Why the form could not be saved, if it could not. */
  public Optional<String> fault() {
    try {
      source().checked(types);
      return Optional.empty();
    } catch (Problem e) {
      return Optional.of(Problem.describe(e));
    }
  }

  /** Opens another form. Undo returns to this one, so no unsaved work is lost. */
  public void open(FormSource source) {
    advance(opened(source), "");
  }

  /** Goes on with an unsaved {@link #source}, which need not be valid. */
  public void resume(FormSource unsaved) {
    advance(
        new Step(new State(Forms.parseUnchecked(unsaved.xml()), unsaved.guideline()), step.saved),
        "");
  }

  public void edit(Consumer<Form> change) {
    type("", change);
  }

  /** Successive changes under one name, such as the letters of a word, are undone together. */
  public void type(String field, Consumer<Form> change) {
    Form copy = EcoreUtil.copy(form());
    change.accept(copy);
    if (!EcoreUtil.equals(copy, form())) {
      advance(new Step(new State(copy, step.now.guideline), step.saved), field);
    }
  }

  public void setGuideline(Guideline guideline) {
    advance(new Step(new State(form(), guideline), step.saved), "");
  }

  private void advance(Step next, String field) {
    if (field.isEmpty() || !field.equals(typingIn)) {
      undos.push(step);
    }
    redos.clear();
    typingIn = field;
    step = next;
  }

  public boolean canUndo() {
    return !undos.isEmpty();
  }

  public boolean canRedo() {
    return !redos.isEmpty();
  }

  public void undo() {
    move(undos, redos);
  }

  public void redo() {
    move(redos, undos);
  }

  private void move(Deque<Step> from, Deque<Step> to) {
    if (!from.isEmpty()) {
      to.push(step);
      step = from.pop();
      typingIn = "";
    }
  }
}
