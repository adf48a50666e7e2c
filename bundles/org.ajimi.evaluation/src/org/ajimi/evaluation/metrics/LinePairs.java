package org.ajimi.evaluation.metrics;

import java.nio.file.Path;
import java.util.List;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.tables.TextFiles;

/** Outputs and their references, from two files of one text a line. An empty line is a text. */
public record LinePairs(List<String> outputs, List<String> references) {
  public static LinePairs read(Path outputFile, Path referenceFile) {
    List<String> outputs = TextFiles.lines(outputFile);
    List<String> references = TextFiles.lines(referenceFile);
    if (outputs.size() != references.size()) {
      throw Problem.of(
          "%s has %,d lines and %s has %,d. Give one output for each reference, and an empty line where there is none.",
          "%s は %,d 行、%s は %,d 行です。参照 1 行につき出力を 1 行ずつ（出力がなければ空行を）用意してください。",
          outputFile,
          outputs.size(),
          referenceFile,
          references.size());
    }
    if (references.stream().allMatch(String::isBlank)) {
      throw Problem.of("there is no text to score against.", "参照となるテキストがありません。").in(referenceFile);
    }
    return new LinePairs(outputs, references);
  }

  public TextScores score(Tokens tokens, Progress progress) {
    return TextScores.of(outputs, references, tokens, progress);
  }
}
