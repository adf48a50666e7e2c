package org.ajimi.detector;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ajimi.annotation.CampaignNames;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.OutputGuard;
import org.ajimi.core.Problem;
import org.ajimi.detector.learning.Classifier;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;

/** A saved detector: JSON of names and numbers, so that reading one runs nothing. */
public record DetectorFile(Path path) {
  public static final String USUAL_NAME = "detector";

  private static final String FORMAT = "ajimi-detector";
  private static final int VERSION = 2;
  private static final String FOLDER = "detectors";
  private static final String ENDING = ".json";
  private static final long MOST_BYTES = 64 << 20;

  /** A name in the project, or a path that ends in .json. */
  public static DetectorFile named(Project project, String typed) {
    if (typed.endsWith(ENDING)) {
      return new DetectorFile(Path.of(typed));
    }
    String name = CampaignNames.checked(typed);
    if (!name.matches("[\\p{L}\\p{N}][\\p{L}\\p{N} _.+-]*")) {
      throw Problem.of(
          "\"%s\" cannot name a detector. Use letters, digits and hyphens, or a path that ends in .json.",
          "「%s」は検出器の名前に使えません。文字・数字・ハイフンを使うか、.json で終わるパスを指定してください。", typed);
    }
    return new DetectorFile(project.folder().resolve(FOLDER).resolve(name + ENDING));
  }

  /** As {@link #named}, for one to be trained. It is no other file of this or another project. */
  public static DetectorFile toWrite(Project project, String typed) {
    DetectorFile file = named(project, typed);
    if (!project
        .folder()
        .resolve(FOLDER)
        .equals(file.path.toAbsolutePath().normalize().getParent())) {
      new OutputGuard(List.of(), Optional.of(project.folder())).check(file.path);
    }
    return file;
  }

  public static List<DetectorFile> all(Project project) {
    return Folders.list(project.folder().resolve(FOLDER)).stream()
        .filter(file -> file.toString().endsWith(ENDING))
        .map(DetectorFile::new)
        .toList();
  }

  public String name() {
    String file = String.valueOf(path.getFileName());
    return file.substring(0, file.length() - ENDING.length());
  }

  /** It replaces an earlier detector, but no other kind of file. */
  void write(Detector detector) {
    if (Files.exists(path)) {
      whole();
    }
    // Format 2 adds only the monotone classifier, so older releases can still read the others.
    int version = detector.model().classifier() == Classifier.MONOTONE ? VERSION : 1;
    ObjectNode json = Json.object().put("format", FORMAT).put("version", version);
    detector.features().forEach(json.putArray("features")::add);
    json.set("provenance", detector.provenance());
    json.set("model", detector.model().json());
    Folders.create(path.toAbsolutePath().getParent());
    AtomicFile.write(path, out -> out.write(Json.bytes(json)));
  }

  public Detector read() {
    if (!Files.exists(path)) {
      throw Problem.of(
              "there is no such detector. Train one first, in Duplicates > Detector or with 'ajimi duplicates train'.",
              "この検出器はありません。先に「重複 > 検出器」か ajimi duplicates train で学習してください。")
          .in(path);
    }
    JsonNode json = whole();
    return Problem.about(path, () -> Detector.of(json));
  }

  private JsonNode whole() {
    JsonNode json;
    try {
      json = Files.size(path) > MOST_BYTES ? Json.object() : Json.parse(Files.readAllBytes(path));
    } catch (IOException e) {
      throw Problem.with(path, e);
    } catch (Problem notJson) {
      json = Json.object();
    }
    int version = json.path("version").asInt();
    if (!json.path("format").asText().equals(FORMAT) || version < 1) {
      throw Problem.of(
              "this is not a detector, or it is damaged. Name another file, or delete it and train again.",
              "検出器ではないか、壊れています。別のファイルを指定するか、削除して学習し直してください。")
          .in(path);
    }
    if (version > VERSION) {
      throw Problem.of(
              "this detector has format %d, and this Ajimi reads up to %d. Update Ajimi.",
              "この検出器は形式 %d ですが、この Ajimi が読めるのは %d までです。Ajimi を更新してください。", version, VERSION)
          .in(path);
    }
    return json;
  }
}
