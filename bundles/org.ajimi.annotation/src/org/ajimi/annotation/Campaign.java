package org.ajimi.annotation;

import java.util.List;
import java.util.Optional;
import org.ajimi.core.Problem;
import org.ajimi.model.form.Form;
import org.ajimi.project.Database;

/**
 * A campaign as it stood when it was read from its database.
 *
 * @param guideline the current version, from 1
 * @param requeuedBefore answers given under an earlier version than this are asked again
 * @param closed whether the study has ended, so that its systems may be named
 * @param viewer the one annotator whom this project or connection is for; empty for the lead
 */
public record Campaign(
    Database database,
    String id,
    String name,
    Form form,
    FormTypes types,
    int guideline,
    int requeuedBefore,
    boolean closed,
    List<Annotator> annotators,
    Optional<String> viewer) {

  /** Someone who labels. A retired annotator's answers stay, but they give no more. */
  public record Annotator(String name, boolean retired) {}

  /** A {@link Database#read} of its database. */
  public <T> T read(Database.Work<T> work) {
    return database.read(work);
  }

  /** A {@link Database#write} to its database. */
  public <T> T write(Database.Work<T> work) {
    return database.write(work);
  }

  public ItemType itemType() {
    return types.of(form);
  }

  /** Whether each item shows two texts. */
  public boolean compares() {
    return types.compares(form);
  }

  /** Why it cannot be used here, as when the bundle of its item type is missing. */
  public Optional<Problem> fault() {
    try {
      types.checked(form);
      return Optional.empty();
    } catch (Problem e) {
      return Optional.of(
          Problem.of("%s cannot be opened. %s", "%s を開けません。%s", name, e.getMessage()));
    }
  }

  public List<String> activeAnnotators() {
    return annotators.stream().filter(a -> !a.retired()).map(Annotator::name).toList();
  }

  /** Whatever the case, width or spaces of the name. */
  public Optional<Annotator> findAnnotator(String typed) {
    List<String> names = annotators.stream().map(Annotator::name).toList();
    return CampaignNames.among(names, typed).map(found -> annotators.get(names.indexOf(found)));
  }

  public Annotator annotator(String typed) {
    return findAnnotator(typed)
        .orElseThrow(
            () ->
                Problem.of(
                    "\"%s\" is not an annotator of %s. Its annotators are: %s.",
                    "「%s」は %s の作業者ではありません。作業者: %s。",
                    typed,
                    name,
                    String.join(", ", annotators.stream().map(Annotator::name).toList())));
  }

  public void refuseIfRetired(String typed) {
    Annotator annotator = annotator(typed);
    if (annotator.retired()) {
      throw retirement(annotator.name());
    }
  }

  public Problem retirement(String annotator) {
    return Problem.of("%s has been retired from %s.", "%s は %s の担当から外れています。", annotator, name);
  }

  /** Refuses what only the lead may do or see. */
  public Campaign asLead() {
    if (viewer.isPresent()) {
      throw Problem.of(
          "Only the lead of %s can do this. Here you are the annotator %s.",
          "これは %s の責任者だけが行えます。ここでは作業者 %s として開いています。", name, viewer.get());
    }
    return this;
  }

  /** Whether an answer still counts, or was given under a guideline that has been requeued. */
  public boolean counts(Answer answer) {
    return answer.guideline() >= requeuedBefore;
  }

  public Problem lacksItem(String item) {
    return Problem.of("%s has no item \"%s\".", "%s に項目「%s」はありません。", name, item);
  }
}
