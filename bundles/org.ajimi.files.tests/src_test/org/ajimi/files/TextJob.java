package org.ajimi.files;

import static org.ajimi.core.Progress.NONE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.exchange.tools.ToolExportLabels;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.dictionary.DictionaryImport;
import org.ajimi.evaluation.metrics.LineScores;
import org.ajimi.evaluation.metrics.TextPair;
import org.ajimi.evaluation.metrics.TokenKind;
import org.ajimi.photos.PhotoSettings;
import org.ajimi.project.Project;

/** Every job that reads a user's text which is no table: a sample and the result it must give. */
enum TextJob {
  LINES(
      "lines.txt",
      "とろ～り①\n\n㈱の味\n\n",
      "[とろ～り①, , ㈱の味]",
      (fixture, file) ->
          LineScores.read(file, file, TokenKind.CHARS, Services.NONE, Progress.NONE)
              .pairs()
              .stream()
              .map(TextPair::output)
              .toList()),
  DICTIONARY(
      "dishes.dictionary",
      "ajimi-dictionary 1\n\nName\t①丼\nname\t肉ジャガ\t肉じゃが\n",
      "{①丼=[①丼], 肉じゃが=[肉じゃが, 肉ジャガ]}",
      (fixture, file) -> DictionaryImport.whole(file).groups()),
  FORM(
      "mine.form",
      FormSource.named("duplicates").xml().replace("完全重複", "①㈱～"),
      "①㈱～",
      (fixture, file) ->
          Forms.question(Forms.parse(FormSource.named(file.toString()).xml()), "")
              .getChoices()
              .get(0)
              .getJapanese()),
  GUIDELINE(
      "mine.ja.md",
      "# 基準\n\n①㈱～\n",
      "[# 基準, , ①㈱～]",
      (fixture, file) -> {
        Path form =
            Files.writeString(file.resolveSibling("mine.form"), FormSource.named("titles").xml());
        return FormSource.named(form.toString()).guideline().japanese().lines().toList();
      }),
  LABEL_STUDIO(
      "export.json",
      """
      [{"id": 1, "data": {"text": "①㈱～"}, "annotations": [
        {"completed_by": 1, "updated_at": "2025-04-01T09:30:00Z", "result": [{"from_name": "q", "value": {"choices": ["良い"]}}]},
        {"completed_by": {"email": "髙橋"}, "result": [{"from_name": "q", "value": {"choices": ["悪い"]}}]}]}]
      """,
      "[1, 髙橋]",
      (fixture, file) -> ToolExportLabels.read(file, NONE).orElseThrow().get("q").annotators()),
  DOCCANO(
      "aki.jsonl",
      """
      {"id": 1, "text": "①㈱～", "label": ["良い"]}

      {"id": "二", "text": "親子丼", "label": ["悪い"]}
      """,
      "[1, 二]",
      (fixture, file) -> ToolExportLabels.read(file, NONE).orElseThrow().get("").items()),
  PHOTO_SETTINGS(
      "photos.json",
      "{\n  \"format\": 1,\n  \"model\": \"D:/写真①\",\n  \"min_cosine\": 0.75,\n  \"placeholder_from\": 8\n}\n",
      "D:/写真①",
      (fixture, file) -> {
        try (Project project = Project.openOrCreate(fixture.newFolder())) {
          Files.copy(file, project.folder().resolve("photos.json"));
          return PhotoSettings.of(project).orElseThrow().model();
        }
      }),
  PROJECT_SETTINGS(
      "ajimi.properties",
      "format=1\n# 研究室のサーバー\nserver=postgresql://localhost/ajimi\n",
      "true",
      (fixture, file) -> {
        try (Project project = Project.open(file.getParent())) {
          return project.server().isPresent();
        }
      });

  interface Job {
    Object run(FilesFixture fixture, Path file) throws IOException;
  }

  final String name;
  final String sample;
  final String result;
  final Job job;

  TextJob(String name, String sample, String result, Job job) {
    this.name = name;
    this.sample = sample;
    this.result = result;
    this.job = job;
  }
}
