package org.ajimi.dictionary.ui;

import static org.ajimi.core.Language.say;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionaryFaults;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.ui.Topics;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.support.BackgroundJobs;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Widget;

/**
 * A dictionary as the window edits it. Edits are saved in the background, one after another, and
 * changes by other programs are noticed. Call it on the UI thread.
 */
public final class DictionaryEditor {
  private static final int POLL_MILLIS = 1500;

  /** The dictionary after a step, with what the bar says of it. */
  record State(
      DictionarySnapshot snapshot,
      List<DictionaryFaults.Fault> faults,
      Optional<String> undo,
      Optional<String> redo) {}

  private record Step(Supplier<String> work, Runnable then) {}

  private record Done(String message, State state) {}

  private final Workspace workspace;
  private final Control owner;
  private final DictionaryFile file;
  private final ArrayDeque<Step> steps = new ArrayDeque<>();
  private final List<Consumer<DictionarySnapshot>> listeners = new ArrayList<>();
  private Consumer<State> stateListener = state -> {};
  private Consumer<String> errorListener = message -> {};
  private Optional<DictionarySnapshot> shown = Optional.empty();
  private volatile Optional<State> known = Optional.empty();

  public DictionaryEditor(Workspace workspace, Control owner, DictionaryFile file) {
    this.workspace = workspace;
    this.owner = owner;
    this.file = file;
  }

  public Workspace workspace() {
    return workspace;
  }

  public DictionaryFile file() {
    return file;
  }

  /** As last seen; empty until it has been read. */
  public DictionarySnapshot snapshot() {
    return shown.orElse(DictionarySnapshot.EMPTY);
  }

  /**
   * Calls the listener once the dictionary is read, and at each change until its widget is
   * disposed.
   */
  public void onChange(Widget listening, Consumer<DictionarySnapshot> listener) {
    listeners.add(listener);
    listening.addListener(SWT.Dispose, event -> listeners.remove(listener));
    shown.ifPresent(listener);
  }

  void onState(Consumer<State> listener, Consumer<String> whenUnreadable) {
    stateListener = listener;
    errorListener = whenUnreadable;
  }

  public void apply(DictionaryEdit edit) {
    apply(edit, () -> {});
  }

  /**
   * {@code then} runs after the listeners have been called for the edit, or its failure has been
   * shown.
   */
  public void apply(DictionaryEdit edit, Runnable then) {
    queue(
        () ->
            file.apply(edit).change().isEmpty()
                ? say("Nothing changed.", "変更はありません。")
                : say("Saved: %s", "保存しました: %s", edit.label()),
        then);
  }

  /** A dialog's task: it gives the edit, or fails in the dialog if the edit would be refused. */
  Function<Progress, DictionaryEdit> checked(DictionaryEdit edit) {
    DictionarySnapshot present = snapshot();
    return progress -> {
      edit.appliedTo(present);
      return edit;
    };
  }

  public void undo() {
    queue(() -> step(file.undoLabel(), file::undo, say("Undone: ", "元に戻しました: ")), () -> {});
  }

  public void redo() {
    queue(() -> step(file.redoLabel(), file::redo, say("Redone: ", "やり直しました: ")), () -> {});
  }

  private static String step(
      Optional<String> label, Supplier<DictionaryFile.Revision> step, String prefix) {
    return label.isEmpty() ? "" : prefix + step.get().change().label();
  }

  public void start() {
    queue(() -> "", () -> {});
    owner.addListener(SWT.Dispose, event -> finishSaving());
    owner.getDisplay().timerExec(POLL_MILLIS, this::poll);
  }

  /** The first step is running already, and ends by itself. */
  private void finishSaving() {
    List<Step> waiting = steps.stream().skip(1).toList();
    workspace.jobs().runToEnd(() -> waiting.forEach(step -> step.work.get()));
  }

  private void poll() {
    if (!owner.isDisposed()) {
      if (steps.isEmpty() && owner.isVisible()) {
        queue(() -> "", () -> {});
      }
      owner.getDisplay().timerExec(POLL_MILLIS, this::poll);
    }
  }

  private void queue(Supplier<String> work, Runnable then) {
    steps.add(new Step(work, then));
    if (steps.size() == 1) {
      runNext();
    }
  }

  private void runNext() {
    Step step = steps.element();
    workspace
        .jobs()
        .run(
            owner,
            say("Updating the dictionary", "辞書を更新中"),
            progress -> new Done(attempt(step), state()),
            done -> {
              show(done);
              next();
            },
            failure -> {
              errorListener.accept(Problem.describe(failure));
              next();
            });
  }

  private String attempt(Step step) {
    try {
      return step.work.get();
    } catch (Problem refused) {
      owner.getDisplay().asyncExec(() -> BackgroundJobs.report(workspace.shell(), refused));
      return "";
    }
  }

  private State state() {
    DictionarySnapshot now = file.read();
    List<DictionaryFaults.Fault> faults =
        known
            .filter(s -> s.snapshot == now)
            .map(State::faults)
            .orElseGet(() -> DictionaryFaults.of(now));
    var state = new State(now, faults, file.undoLabel(), file.redoLabel());
    known = Optional.of(state);
    return state;
  }

  private void show(Done done) {
    if (!done.message.isEmpty()) {
      workspace.showStatus(done.message);
    }
    stateListener.accept(done.state);
    if (shown.filter(old -> old == done.state.snapshot).isEmpty()) {
      if (shown.isPresent()) {
        workspace.announce(Topics.CORPUS); // Its dishes or its synonyms have changed.
      }
      shown = Optional.of(done.state.snapshot);
      List.copyOf(listeners).forEach(listener -> listener.accept(done.state.snapshot));
    }
  }

  private void next() {
    Step finished = steps.remove();
    if (!steps.isEmpty()) {
      runNext();
    }
    finished.then.run();
  }
}
