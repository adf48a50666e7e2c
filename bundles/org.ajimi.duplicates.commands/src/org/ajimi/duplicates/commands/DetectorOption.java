package org.ajimi.duplicates.commands;

import java.util.Optional;
import org.ajimi.detector.Detector;
import org.ajimi.detector.DetectorFile;
import org.ajimi.project.Project;
import picocli.CommandLine.Option;

/** Which saved detector a command writes or reads. */
final class DetectorOption {
  @Option(
      names = {"--detector", "--name"},
      paramLabel = "NAME",
      description = {
        "A name in the project, or a path that ends in .json. The default is 'detector', and until that is trained, 'built-in', which was trained on model-labelled pairs.",
        "プロジェクト内の名前、または .json で終わるパス。既定は detector で、それを学習するまでは built-in（モデルがラベル付けしたペアで学習した内蔵の検出器）です。"
      })
  Optional<String> name = Optional.empty();

  Detector read(Project project) {
    return name.map(typed -> Detector.named(project, typed))
        .orElseGet(() -> Detector.usual(project));
  }

  DetectorFile toWrite(Project project) {
    return DetectorFile.toWrite(project, name.orElse(DetectorFile.USUAL_NAME));
  }
}
