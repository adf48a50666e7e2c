package org.ajimi.annotation.labelling;

import static org.ajimi.core.Language.say;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.AnswerHistory;
import org.ajimi.annotation.AnswerTable;
import org.ajimi.annotation.AssignmentTable;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.DisplayedItem;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.PreferenceSides;
import org.ajimi.annotation.Response;
import org.ajimi.model.form.Question;

/**
 * One annotator working through their queue, on one thread. It moves only after an answer is on
 * disk, so a call that fails leaves it where it was.
 *
 * <p>A step is one question of one item: step = position × questions + question.
 */
public final class LabellingSession {
  /**
   * What the screen shows.
   *
   * @param displayed empty once past the last open item
   * @param position in the queue, from 0
   * @param responses by question
   * @param question the one that a key answers
   * @param labelled items with every question labelled
   * @param skipped items with a question skipped
   */
  public record View(
      Optional<DisplayedItem> displayed,
      int position,
      List<Response> responses,
      int question,
      int labelled,
      int skipped,
      int total) {
    public String summary() {
      return say(
          "%,d of %,d labelled, %,d skipped",
          "%2$,d 件中 %1$,d 件完了、スキップ %3$,d 件", labelled, total, skipped);
    }
  }

  private record Undo(int step, Response response) {}

  private final Campaign campaign;
  private final AnswerRecorder recorder;
  private final List<Question> questions;
  private final Deque<Undo> undos = new ArrayDeque<>();
  private List<String> queue = List.of();
  private Response[] responses = {};
  private Optional<DisplayedItem> shown = Optional.empty();
  private int step;

  /** Starts at the first open item. */
  public LabellingSession(Campaign campaign, String annotator, Clock clock) {
    this.campaign = campaign;
    recorder = new AnswerRecorder(campaign, annotator, clock);
    questions = campaign.form().getQuestions();
    followQueue();
  }

  /** Starts again at the first open item if the lead has given or taken items. */
  private void followQueue() {
    List<String> now = campaign.read(sql -> AssignmentTable.queue(sql, campaign.id(), annotator()));
    if (!now.equals(queue)) {
      List<Answer> answers = campaign.read(sql -> AnswerTable.by(sql, campaign, annotator()));
      queue = now;
      responses = new Response[queue.size() * questions.size()];
      Arrays.fill(responses, Response.NONE);
      undos.clear();
      restoreResponses(answers);
      step = next(0, Response::isOpen);
    }
  }

  /** Earlier sessions' answers can be undone too, the latest first. */
  private void restoreResponses(List<Answer> answers) {
    Set<String> swapped = swappedItems();
    Map<List<String>, Integer> steps = new HashMap<>();
    for (int i = 0; i < responses.length; i++) {
      steps.put(List.of(item(i), question(i).getName()), i);
    }
    AnswerHistory.byKey(answers).values().stream()
        .sorted(Comparator.comparingLong(t -> t.answers().get(t.answers().size() - 1).given()))
        .forEach(
            history -> {
              var answerKey = history.answers().get(0).answerKey();
              int at = steps.getOrDefault(List.of(answerKey.item(), answerKey.question()), -1);
              if (at >= 0) {
                Response stored = history.response(campaign);
                responses[at] =
                    swapped.contains(answerKey.item()) ? PreferenceSides.mirrored(stored) : stored;
                if (!responses[at].isOpen()) {
                  undos.push(new Undo(at, Response.NONE));
                }
              }
            });
  }

  private Set<String> swappedItems() {
    if (!campaign.compares()) {
      return Set.of();
    }
    return campaign.read(sql -> Item.all(sql, campaign.id())).stream()
        .filter(item -> PreferenceSides.areSwapped(item, annotator()))
        .map(Item::id)
        .collect(Collectors.toSet());
  }

  public Campaign campaign() {
    return campaign;
  }

  public String annotator() {
    return recorder.annotator();
  }

  /** It passes over an item that has gone to someone else, and at the end looks for new ones. */
  public View view() {
    if (isAtEnd() || !isShown() && !isStillAssigned()) {
      followQueue();
    }
    int labelled = 0;
    int skipped = 0;
    for (int first = 0; first < responses.length; first += questions.size()) {
      boolean all = true;
      boolean anySkipped = false;
      for (int i = first; i < first + questions.size(); i++) {
        all &= responses[i].isLabelled();
        anySkipped |= responses[i].skipped();
      }
      labelled += all ? 1 : 0;
      skipped += anySkipped ? 1 : 0;
    }
    int position = step / questions.size();
    List<Response> own = isAtEnd() ? List.of() : responsesAt(position);
    return new View(
        displayed(), position, own, step % questions.size(), labelled, skipped, queue.size());
  }

  /** Labels the current question and moves on; a finished practice item stays for its feedback. */
  public void label(String label, String reason, Duration spent) {
    if (!isAtEnd()) {
      boolean practice = displayed().orElseThrow().item().isPractice();
      answer(AnswerRecorder.labelling(question(step), label, reason), spent);
      int following = next(step, Response::isOpen);
      step = practice && following / questions.size() != step / questions.size() ? step : following;
    }
  }

  /** Answers a comment question, with words or without, and moves on. */
  public void comment(String text, Duration spent) {
    remark(response -> response.withNote(text));
    label(Forms.labels(question(step)).get(0), "", spent);
  }

  /** Puts the question off. One that has a label keeps it. */
  public void skip(Duration spent) {
    if (!isAtEnd()) {
      if (!responses[step].isLabelled()) {
        answer(Response::asSkipped, spent);
      }
      step = next(step, Response::isOpen);
    }
  }

  /** Changes the note or the flag, and stays. */
  public void remark(UnaryOperator<Response> change) {
    if (!isAtEnd()) {
      save(step, change, Duration.ZERO);
    }
  }

  /** Takes back the last label or skip and returns to its item. Notes and flags stay. */
  public void undo() {
    if (!undos.isEmpty()) {
      Undo undo = undos.element();
      Response old = undo.response;
      save(
          undo.step,
          now -> old.skipped() ? now.asSkipped() : now.withLabel(old.label(), old.reason()),
          Duration.ZERO);
      step = undos.pop().step;
    }
  }

  /** Looks at a neighbouring item, changing nothing. */
  public void browse(int items) {
    int position = Math.max(0, Math.min(queue.size() - 1, step / questions.size() + items));
    step = position * questions.size();
  }

  /** Moves to another question of the same item. */
  public void focus(int question) {
    if (!isAtEnd()) {
      step += Math.floorMod(question, questions.size()) - step % questions.size();
    }
  }

  public void goToOpen() {
    step = next(step, Response::isOpen);
  }

  public void goToSkipped() {
    step = next(step + 1, Response::skipped);
  }

  private void answer(UnaryOperator<Response> change, Duration spent) {
    Response before = responses[step];
    save(step, change, spent);
    undos.push(new Undo(step, before));
  }

  private void save(int at, UnaryOperator<Response> change, Duration spent) {
    responses[at] = recorder.respond(item(at), question(at), change, spent);
  }

  /** The first step that passes, searching on from one and around; the end if there is none. */
  private int next(int from, Predicate<Response> wanted) {
    for (int i = 0; i < responses.length; i++) {
      int at = (from + i) % responses.length;
      if (wanted.test(responses[at])) {
        return at;
      }
    }
    return responses.length;
  }

  private Optional<DisplayedItem> displayed() {
    if (isAtEnd()) {
      return Optional.empty();
    }
    if (!isShown()) {
      shown = Optional.of(DisplayedItem.read(campaign, item(step)).shownTo(annotator()));
    }
    return shown;
  }

  private boolean isShown() {
    return shown.filter(displayed -> displayed.item().id().equals(item(step))).isPresent();
  }

  private boolean isStillAssigned() {
    return campaign.read(
        sql -> AssignmentTable.includes(sql, campaign.id(), annotator(), item(step)));
  }

  private List<Response> responsesAt(int position) {
    int first = position * questions.size();
    return List.of(Arrays.copyOfRange(responses, first, first + questions.size()));
  }

  private boolean isAtEnd() {
    return step == responses.length;
  }

  private String item(int at) {
    return queue.get(at / questions.size());
  }

  private Question question(int at) {
    return questions.get(at % questions.size());
  }
}
