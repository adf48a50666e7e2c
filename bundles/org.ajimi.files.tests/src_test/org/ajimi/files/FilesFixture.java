package org.ajimi.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.exchange.packages.WritePackages;
import org.ajimi.annotation.setup.CreateCampaign;
import org.ajimi.annotation.setup.ItemTableReader;
import org.ajimi.annotation.setup.NewCampaign;
import org.ajimi.annotation.setup.NewItem;
import org.ajimi.core.Folders;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.corpus.search.SearchIndex;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.dictionary.dishes.DishMethod;
import org.ajimi.project.Project;

/** A project with twenty recipes, whose ids run from 0001 to 0020, and a folder for files. */
final class FilesFixture implements AutoCloseable {
  static final Clock CLOCK = Clock.fixed(Instant.EPOCH, ZoneOffset.UTC);

  static final DishExtractor DISHES =
      new DishExtractor(
          new DictionarySnapshot(
              List.of(DictionaryLine.name("親子丼", ""), DictionaryLine.name("肉じゃが", ""))),
          DishMethod.PHRASES);

  final Project project;
  final Corpus corpus;
  private final Path folder;
  private int named;
  private SearchIndex search;

  FilesFixture(Path folder) {
    this.folder = folder;
    project = Project.openOrCreate(folder.resolve("project"));
    corpus = new Corpus(project);
    var recipes = new StringBuilder("id,title,ingredients,steps\n");
    for (int i = 1; i <= 20; i++) {
      recipes.append("%04d,肉じゃが その%d,じゃがいも,煮%d分\n".formatted(i, i, i));
    }
    ImportRecipes.run(
        corpus, ImportRequest.of(file("recipes.csv", recipes.toString())), Progress.NONE);
  }

  /** A name that nothing has yet. */
  String name() {
    return "n" + ++named;
  }

  /** A new, empty folder. */
  Path newFolder() {
    return Folders.create(folder.resolve(name()));
  }

  Path file(String name, String text) {
    return file(name, text.getBytes(StandardCharsets.UTF_8));
  }

  Path file(String name, byte[] content) {
    try {
      return Files.write(newFolder().resolve(name), content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A campaign over the table of items and any other files, for Aki. */
  Campaign campaign(String form, Map<ItemFacts.Role, Path> files) {
    FormSource source = FormSource.named(form);
    List<NewItem> items =
        ItemTableReader.read(files, source, Services.ON_CLASS_PATH, Progress.NONE);
    var request =
        new NewCampaign(name(), source, items, List.of("Aki"), OptionalInt.empty(), 1, "");
    return CreateCampaign.run(corpus, request, Services.ON_CLASS_PATH, CLOCK, Progress.NONE)
        .campaign();
  }

  /** A package of two pairs on its way to Aki. */
  Path pack() {
    Campaign campaign =
        campaign(
            "duplicates",
            Map.of(ItemFacts.Role.SHARED, file("t.csv", "recipe,original\n0002,0001\n0004,0003")));
    return new WritePackages(campaign, CLOCK, Progress.NONE)
        .items(newFolder(), List.of("Aki"))
        .get(0)
        .file();
  }

  Path backup() {
    pack();
    return project.backups().take().file();
  }

  SearchIndex search() {
    if (search == null) {
      search = SearchIndex.open(corpus, corpus.version(), Progress.NONE);
    }
    return search;
  }

  @Override
  public void close() {
    if (search != null) {
      search.close();
    }
    project.close();
  }
}
