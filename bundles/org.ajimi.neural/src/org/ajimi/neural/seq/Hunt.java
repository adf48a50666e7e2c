package org.ajimi.neural.seq;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.ajimi.neural.tokens.Tokenizer;

/** The search for one source's texts. Subclasses choose among the moves that the rules leave. */
abstract class Hunt {
  final Search search;
  final List<Output> outputs = new ArrayList<>();

  /** Empty once the search is over. */
  List<Draft> drafts;

  private final Tokenizer tokenizer;
  private final Guard guard;

  Hunt(Search search, Tokenizer tokenizer, Guard guard) {
    this.search = search;
    this.tokenizer = tokenizer;
    this.guard = guard;
    drafts = List.of(new Draft(new int[0], "", guard.owed(""), 0, 0));
  }

  /**
   * Replaces the drafts with longer ones.
   *
   * @param moves for each draft its likeliest moves in falling order, and then the paying ones
   */
  abstract void step(List<List<Move>> moves);

  /** Whether the text is over after this move. */
  final boolean ends(Move move) {
    return move.token() == tokenizer.end() || drafts.get(0).tokens().length + 1 == search.longest();
  }

  /**
   * The draft after the move, if the rules allow it. The end token leaves the letters as they are.
   */
  final Optional<Draft> after(Move move) {
    Draft draft = drafts.get(move.draft());
    int token = move.token();
    int length = draft.tokens().length;
    if (token == tokenizer.end()) {
      return length < search.shortest() || !draft.owed().isEmpty()
          ? Optional.empty()
          : Optional.of(new Draft(draft.tokens(), draft.letters(), "", move.score(), move.draft()));
    }
    if (tokenizer.isSpecial(token) || draft.repeats(token, search.noRepeat())) {
      return Optional.empty();
    }
    String letters = guard == Guard.NONE ? "" : joined(draft.letters(), token);
    if (!guard.allows(letters, letters.length() - draft.letters().length())) {
      return Optional.empty();
    }
    int[] tokens = Arrays.copyOf(draft.tokens(), length + 1);
    tokens[length] = token;
    String owed = draft.owed().isEmpty() ? "" : guard.owed(letters);
    return Optional.of(new Draft(tokens, letters, owed, move.score(), move.draft()));
  }

  /** Only words of Latin letters and digits are kept apart by spaces. */
  private String joined(String letters, int token) {
    String piece = tokenizer.piece(token);
    boolean apart =
        tokenizer.beginsWord(token)
            && !letters.isEmpty()
            && isLatin(letters.charAt(letters.length() - 1))
            && (piece.isEmpty() || isLatin(piece.charAt(0)));
    return letters + (apart ? " " : "") + piece;
  }

  private static boolean isLatin(char letter) {
    return letter < 'ɐ' && Character.isLetterOrDigit(letter);
  }

  /** Keeps a finished draft, and tells whether the guard accepted it. */
  final boolean finish(Draft draft) {
    String text = tokenizer.decode(draft.tokens());
    if (!draft.owed().isEmpty() || !guard.accepts(text)) {
      return false;
    }
    if (outputs.stream().noneMatch(output -> Arrays.equals(output.tokens(), draft.tokens()))) {
      outputs.add(new Output(draft.tokens(), text, penalised(draft.score())));
    }
    outputs.sort(Comparator.comparingDouble(Output::score).reversed());
    return true;
  }

  /** The score of a text that is one token longer than the drafts. */
  final double penalised(double score) {
    return score / Math.pow(drafts.get(0).tokens().length + 1, search.lengthPenalty());
  }
}
