package org.ajimi.neural.seq;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.ajimi.neural.tokens.Tokenizer;

/** The search for one source's texts. Subclasses choose among the allowed extensions. */
abstract class DecodingStrategy {
  final DecodingSettings settings;
  final List<DecodedText> outputs = new ArrayList<>();

  /** Empty once the search is over. */
  List<DecodingHypothesis> hypotheses;

  private final Tokenizer tokenizer;
  private final DecodingGuard guard;

  DecodingStrategy(DecodingSettings settings, Tokenizer tokenizer, DecodingGuard guard) {
    this.settings = settings;
    this.tokenizer = tokenizer;
    this.guard = guard;
    hypotheses = List.of(new DecodingHypothesis(new int[0], "", guard.required(""), 0, 0));
  }

  /**
   * Replaces the hypotheses with longer ones.
   *
   * @param extensions for each hypothesis its likeliest extensions in falling order, and then the
   *     forced ones
   */
  abstract void step(List<List<TokenExtension>> extensions);

  /** Whether the text is over after this extension. */
  final boolean ends(TokenExtension extension) {
    return extension.token() == tokenizer.end()
        || hypotheses.get(0).tokens().length + 1 == settings.longest();
  }

  /** The extended hypothesis, if the rules allow it. The end token adds no letters. */
  final Optional<DecodingHypothesis> after(TokenExtension extension) {
    DecodingHypothesis hypothesis = hypotheses.get(extension.parent());
    int token = extension.token();
    int length = hypothesis.tokens().length;
    if (token == tokenizer.end()) {
      var ended =
          new DecodingHypothesis(
              hypothesis.tokens(), hypothesis.letters(), "", extension.score(), extension.parent());
      return Optional.of(ended)
          .filter(it -> length >= settings.shortest() && hypothesis.required().isEmpty());
    }
    if (tokenizer.isSpecial(token) || hypothesis.repeats(token, settings.noRepeat())) {
      return Optional.empty();
    }
    String letters = guard == DecodingGuard.NONE ? "" : joined(hypothesis.letters(), token);
    if (!guard.allows(letters, letters.length() - hypothesis.letters().length())) {
      return Optional.empty();
    }
    int[] tokens = Arrays.copyOf(hypothesis.tokens(), length + 1);
    tokens[length] = token;
    String required = hypothesis.required().isEmpty() ? "" : guard.required(letters);
    return Optional.of(
        new DecodingHypothesis(tokens, letters, required, extension.score(), extension.parent()));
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

  /** Keeps a finished hypothesis, and tells whether the guard accepted it. */
  final boolean finish(DecodingHypothesis hypothesis) {
    String text = tokenizer.decode(hypothesis.tokens());
    if (!hypothesis.required().isEmpty() || !guard.accepts(text)) {
      return false;
    }
    if (outputs.stream().noneMatch(output -> Arrays.equals(output.tokens(), hypothesis.tokens()))) {
      outputs.add(new DecodedText(hypothesis.tokens(), text, penalised(hypothesis.score())));
    }
    outputs.sort(Comparator.comparingDouble(DecodedText::score).reversed());
    return true;
  }

  /** The score of a text that is one token longer than the hypotheses. */
  final double penalised(double score) {
    return score / Math.pow(hypotheses.get(0).tokens().length + 1, settings.lengthPenalty());
  }
}
