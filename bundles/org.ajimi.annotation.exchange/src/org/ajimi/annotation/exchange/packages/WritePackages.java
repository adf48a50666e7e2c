package org.ajimi.annotation.exchange.packages;

import static org.ajimi.core.Language.say;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.AnswerTable;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.MalformedAnswer;
import org.ajimi.annotation.RecipeSnapshot;
import org.ajimi.annotation.exchange.packages.PackageHeader.Kind;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.RecipeJson;

/** Writes packages: the lead's with items to label, and an annotator's with their answers. */
public record WritePackages(Campaign campaign, Clock clock, Progress progress) {
  public static final String ENDING = ".ajimi";

  /** A package that has been written. One that goes back to the lead has no items. */
  public record Packed(Path file, String annotator, int items, int answers, List<String> remarks) {
    public String summary(Campaign campaign) {
      String written =
          campaign.viewer().isEmpty()
              ? say("%s: %,d items for %s.", "%1$s: %3$s 用の %2$,d 項目。", file, items, annotator)
              : say(
                  "%s: %,d answers, counting those since changed. Send this file to the lead.",
                  "%s: 回答 %,d 件（変更前のものを含む）。このファイルを責任者に送ってください。", file, answers);
      return (written + " " + String.join(" ", remarks)).strip();
    }
  }

  /**
   * For the lead, one package for each of the annotators, or for everyone if none is named. A
   * retired annotator's holds no items, and tells their project to take no more answers. A backup
   * comes first, since the answers could be merged into nothing else.
   */
  public List<Packed> items(Path folder, List<String> annotators) {
    var blindItems = new BlindItems(campaign);
    List<Campaign.Annotator> chosen =
        annotators.isEmpty()
            ? campaign.annotators()
            : annotators.stream().map(campaign::annotator).distinct().toList();
    Folders.create(folder);
    Map<PackageHeader, PackedCampaign> packedByHeader =
        campaign.write(
            sql -> {
              Map<PackageHeader, PackedCampaign> issued = new LinkedHashMap<>();
              for (Campaign.Annotator who : chosen) {
                var to = PackageHeader.of(Kind.ITEMS, campaign, who.name());
                issued.put(to, PackedCampaign.issue(sql, to, clock.millis()));
              }
              return issued;
            });
    progress.begin(say("Backing up", "バックアップ中"), 0);
    campaign.database().backUp();
    return packedByHeader.entrySet().stream()
        .map(it -> items(folder, it.getKey(), it.getValue(), blindItems))
        .toList();
  }

  /** For an annotator, the package to send back: every answer that they have ever given. */
  public Packed answers(Path folder) {
    String annotator =
        campaign
            .viewer()
            .orElseThrow(
                () ->
                    Problem.of(
                        "This is the lead's project, so there is nothing to send back.",
                        "これは責任者のプロジェクトなので、返送するものはありません。"));
    var packageHeader = PackageHeader.of(Kind.ANSWERS, campaign, annotator);
    List<MalformedAnswer> malformed = new ArrayList<>();
    List<Answer> answers = campaign.read(sql -> AnswerTable.all(sql, campaign, malformed::add));
    Path file = Folders.create(folder).resolve(packageHeader.fileName());
    PackageWriter.write(
        file,
        packageHeader.json(answers),
        out -> out.rows(PackageReader.ANSWERS, answers, PackageRows::json));
    List<String> remarks = new ArrayList<>(MalformedAnswer.describe(malformed));
    try {
      if (campaign.database().restrictedTo().isEmpty()) {
        campaign.database().backUp();
      }
    } catch (Problem e) {
      // The package has every answer, so it goes even from a full or read-only folder.
      remarks.add(say("No backup was taken. %s", "バックアップは取れませんでした。%s", e.getMessage()));
    }
    return checked(new Packed(file, annotator, 0, answers.size(), remarks), packageHeader);
  }

  private Packed items(
      Path folder, PackageHeader to, PackedCampaign packed, BlindItems blindItems) {
    List<Item> items = packed.retired() ? List.of() : blindItems.queue(to.annotator());
    List<Answer> answers = answersBy(to.annotator());
    List<String> recipes = blindItems.inOrderOfAlias(items);
    progress.begin(say("Packing for %s", "%s 用に作成中", to.annotator()), recipes.size());
    Path file = folder.resolve(to.fileName());
    PackageWriter.write(
        file,
        to.json(answers).setAll(packed.json()),
        out -> {
          out.rows(
              PackageReader.ITEMS,
              items,
              item -> PackageRows.json(item.withRecipes(blindItems::alias)));
          out.rows(PackageReader.ANSWERS, answers, PackageRows::json);
          writeRecipes(out, recipes, blindItems);
        });
    return checked(new Packed(file, to.annotator(), items.size(), answers.size(), List.of()), to);
  }

  private void writeRecipes(PackageWriter out, List<String> recipes, BlindItems blindItems)
      throws IOException {
    List<String> pictured = new ArrayList<>();
    out.<RecipeSnapshot>rows(
        PackageReader.RECIPES,
        () -> blindItems.snapshots(recipes),
        snapshot -> {
          Recipe recipe = snapshot.recipe();
          snapshot.photo().ifPresent(photo -> pictured.add(recipe.id()));
          progress.advance(1);
          return RecipeJson.text(recipe).put("id", blindItems.alias(recipe.id()));
        });
    progress.begin(say("Packing photos", "写真を格納中"), pictured.size());
    Iterator<RecipeSnapshot> snapshots = blindItems.snapshots(pictured);
    for (String recipe : pictured) {
      out.photo(blindItems.alias(recipe), snapshots.next().photo().orElseThrow());
      progress.advance(1);
    }
  }

  private List<Answer> answersBy(String annotator) {
    return campaign.read(sql -> AnswerTable.by(sql, campaign, annotator));
  }

  /**
   * Reads the package back, so that one past the limits fails here and not after it has been sent.
   */
  private Packed checked(Packed packed, PackageHeader packageHeader) {
    return PackageReader.use(packed.file, packageHeader.kind(), progress, reader -> packed);
  }
}
