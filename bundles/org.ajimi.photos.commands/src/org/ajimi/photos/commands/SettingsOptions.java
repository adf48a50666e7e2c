package org.ajimi.photos.commands;

import java.util.Optional;
import org.ajimi.photos.PhotoSettings;
import org.ajimi.project.Project;
import picocli.CommandLine.Option;

/** Changes to the project's photo settings. */
final class SettingsOptions {
  @Option(
      names = "--model",
      paramLabel = "NAME|DIR",
      description = {
        "Inception-v3 or a ResNet of timm, by Hugging Face name or folder. At first"
            + " timm/inception_v3.tv_in1k; timm/resnet18.a1_in1k is the fast choice.",
        "timm の Inception-v3 か ResNet を、Hugging Face での名前かフォルダーで指定します。初期値は timm/inception_v3.tv_in1k で、速いのは timm/resnet18.a1_in1k です。"
      })
  Optional<String> model = Optional.empty();

  @Option(
      names = "--min-cosine",
      paramLabel = "X",
      description = {
        "The least similarity at which an earlier photo makes a candidate. At first 0.8.",
        "先行する写真を候補とする類似度の下限。初期値は 0.8 です。"
      })
  Optional<Double> minCosine = Optional.empty();

  @Option(
      names = "--placeholder-from",
      paramLabel = "N",
      description = {
        "A picture that this many recipes share is no evidence. At first 8.",
        "この件数以上のレシピが共有する画像は根拠にしません。初期値は 8 です。"
      })
  Optional<Integer> placeholderFrom = Optional.empty();

  PhotoSettings appliedTo(Project project) {
    PhotoSettings now = PhotoSettings.of(project).orElse(PhotoSettings.DEFAULT);
    return new PhotoSettings(
        model.orElse(now.model()),
        minCosine.orElse(now.minCosine()),
        placeholderFrom.orElse(now.placeholderFrom()));
  }
}
