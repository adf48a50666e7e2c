package org.ajimi.detector;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.corpus.importing.ImportPlan;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.detector.matching.MatchFiles;
import org.ajimi.project.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchFilesTest {
  private static final String CORPUS =
      """
      id,title,ingredients,steps
      stew,肉じゃが,"じゃがいも 400g\n牛肉 200g\n玉ねぎ 200g\n醤油 大さじ4\n砂糖 大さじ2",じゃがいもと玉ねぎを切り、牛肉と炒めて煮る。
      bowl,牛丼,"牛肉 300g\n玉ねぎ 100g\nご飯 600g\n醤油 大さじ2\n砂糖 大さじ3",牛肉と玉ねぎを煮て、ご飯にのせる。
      salad,ポテトサラダ,"じゃがいも 300g\nきゅうり 100g\nマヨネーズ 大さじ3",じゃがいもをゆでてつぶし、きゅうりとあえる。
      """;

  /** Halved and respelt; a copy under an id that the corpus has; no title; nothing in common. */
  private static final String POSTS =
      """
      id,title,ingredients,steps
      half,母の味,"ジャガイモ 200g\n牛肉 100g\nタマネギ 100g\nしょうゆ 大さじ2\nさとう 大さじ1",野菜をカットし、お肉といためてからコトコト煮ます。
      stew,ポテトサラダ,"じゃがいも 300g\nきゅうり 100g\nマヨネーズ 大さじ3",じゃがいもをゆでてつぶし、きゅうりとあえる。
      broken,,,
      tea,Iced tea,tea,Brew and chill.
      """;

  @TempDir Path folder;

  private MatchFiles.Result match(Corpus corpus, int top) throws IOException {
    var request = ImportRequest.of(Files.writeString(folder.resolve("posts.csv"), POSTS));
    return new MatchFiles(corpus, Services.NONE, Detector.builtIn(), top)
        .run(ImportPlan.of(request, Services.NONE, Progress.NONE), note -> {}, Progress.NONE);
  }

  @Test
  void newPostsGetTheirOriginalsAndAreNotImported() throws IOException {
    try (Project project = Project.openOrCreate(folder.resolve("project"))) {
      var corpus = new Corpus(project);
      assertThrows(Problem.class, () -> match(corpus, 2));
      Path file = Files.writeString(folder.resolve("corpus.csv"), CORPUS);
      ImportRecipes.run(corpus, ImportRequest.of(file), Progress.NONE);
      CorpusVersion before = corpus.version();
      assertThrows(Problem.class, () -> match(corpus, 0));

      MatchFiles.Result result = match(corpus, 2);

      List<MatchFiles.Row> rows = result.rows();
      assertEquals(
          List.of("half 1", "half 2", "stew 1", "stew 2"),
          rows.stream().map(row -> row.recipe() + " " + row.rank()).toList());
      assertEquals(
          List.of("stew", "salad"), List.of(rows.get(0).original(), rows.get(2).original()));
      assertTrue(rows.get(2).probability() == 1 && rows.get(3).probability() < 0.5, rows::toString);
      assertEquals(1, result.read().rejected());
      assertEquals(before.name(), corpus.version().name());
    }
  }
}
