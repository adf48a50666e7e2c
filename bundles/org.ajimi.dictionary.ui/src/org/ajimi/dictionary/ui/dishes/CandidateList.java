package org.ajimi.dictionary.ui.dishes;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import org.ajimi.dictionary.Edit;
import org.ajimi.dictionary.dishes.Candidate;
import org.ajimi.dictionary.dishes.Candidates;
import org.ajimi.dictionary.dishes.Coverage;
import org.ajimi.dictionary.ui.Editor;
import org.ajimi.dictionary.ui.NameDialog;
import org.ajimi.ui.widgets.Column;
import org.ajimi.ui.widgets.Key;
import org.ajimi.ui.widgets.Shortcuts;
import org.eclipse.swt.widgets.Composite;

/** Words that may be dishes, by titles gained, each decided with one key. */
final class CandidateList implements Worklist {
  private static final int SHOWN = 1000;

  private final Editor editor;
  private final PreviewCard preview;
  private final Candidates candidates;
  private final Proposals<Candidate> queue;

  CandidateList(Composite box, Editor editor, PreviewCard preview, Candidates candidates) {
    this.editor = editor;
    this.preview = preview;
    this.candidates = candidates;
    queue =
        new Proposals<>(
            box,
            editor,
            List.of(
                Column.text(say("Candidate", "候補"), 27, CandidateList::name),
                Column.count(say("Gain", "増える件数"), 12, Candidate::gain),
                Column.text(say("From", "由来"), 13, candidate -> candidate.source().label()),
                Column.text(
                    say("Examples", "例"),
                    48,
                    candidate -> String.join(" / ", candidate.examples()))),
            Candidate::name,
            say(
                "No candidate is left. See the titles without a dish (4), or add a name with N.",
                "候補はもうありません。料理名のないタイトル（4）を見るか、N で名前を追加してください。"));
    queue
        .list()
        .onKey(
            Key.ACCEPT,
            say("Accept", "採用"),
            word -> queue.decide(word, Edit.accept(List.of(word.name()))))
        .onKey(
            Key.REJECT,
            say("Reject", "却下"),
            word -> queue.decide(word, Edit.reject(List.of(word.name()))))
        .onKey(Key.VARIANT, say("Make a variant", "別表記にする"), this::makeVariant)
        .onKeyAlone(
            Key.NEW_NAME, say("New…", "追加…"), () -> NameDialog.open(editor, "", preview::watch))
        .onSelect(selected -> preview.refresh());
    queue.offerExport("candidates", Candidate::table);
  }

  private static String name(Candidate candidate) {
    return candidate.name() + candidate.soundsLike().map(dish -> " ≈ " + dish).orElse("");
  }

  /** The dish that is read the same needs no asking. */
  private void makeVariant(Candidate word) {
    word.soundsLike()
        .ifPresentOrElse(
            dish -> queue.decide(word, Edit.makeVariants(List.of(word.name()), dish)),
            () -> NameDialog.open(editor, word.name(), preview::watch));
  }

  @Override
  public void show(Coverage coverage) {
    queue.find(
        say("Looking for candidates", "候補を探しています"),
        coverage,
        progress -> candidates.suggest(coverage, SHOWN, progress));
  }

  @Override
  public Shortcuts keys() {
    return queue.list().keys();
  }

  @Override
  public Optional<Prospect> prospect() {
    return queue
        .list()
        .selection()
        .map(
            word ->
                new Prospect(
                    say("If you accept %s", "「%s」を採用すると", word.name()),
                    Edit.accept(List.of(word.name()))));
  }
}
