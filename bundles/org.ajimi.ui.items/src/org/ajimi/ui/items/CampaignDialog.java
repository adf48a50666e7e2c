package org.ajimi.ui.items;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.ajimi.annotation.CampaignNames;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.ItemFacts.Role;
import org.ajimi.annotation.setup.CreateCampaign;
import org.ajimi.annotation.setup.ItemTableReader;
import org.ajimi.annotation.setup.NewCampaign;
import org.ajimi.annotation.setup.NewItem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.widgets.FileDialogs;
import org.ajimi.ui.widgets.FormFields;
import org.eclipse.swt.widgets.Text;

/** Asks for a new campaign's name and team. The caller adds the fields that choose its items. */
public final class CampaignDialog {
  /**
   * A campaign's form and items, and where they came from.
   *
   * @param note what the user is told of how they were chosen; may be empty
   */
  public record Content(FormSource form, List<NewItem> items, String source, String note) {
    public Content(FormSource form, List<NewItem> items, String source) {
      this(form, items, source, "");
    }
  }

  private record Started(CreateCampaign.Created created, String note) {}

  /** Reads the caller's fields, on the UI thread, and gives the work that finds the items. */
  public interface ItemFinder {
    Function<Progress, Content> prepare(long seed);
  }

  private CampaignDialog() {}

  public static void open(
      Workspace workspace, Corpus corpus, Function<FormFields, ItemFinder> itemFields) {
    TaskDialog.open(
        workspace,
        say("Start a campaign", "キャンペーンを開始"),
        say("Start", "開始"),
        fields -> form(fields, corpus, workspace.services(), itemFields),
        (Started started) -> {
          CreateCampaign.Created created = started.created;
          workspace.showCampaign(created.campaign().name());
          workspace.showStatus(
              String.join(" ", created.summary(), started.note, created.photoNote().orElse(""))
                  .strip());
        });
  }

  private static TaskDialog.Task<Started> form(
      FormFields fields,
      Corpus corpus,
      Services services,
      Function<FormFields, ItemFinder> itemFields) {
    Text name = fields.text(say("Name", "名前"), "", say("such as pilot", "例: pilot"));
    Text team =
        fields.text(say("Annotators", "作業者"), "", say("names between commas", "名前をカンマで区切る"));
    ItemFinder items = itemFields.apply(fields);
    Text overlap =
        fields.text(
            say("Labelled by everyone", "全員が担当する数"),
            "",
            say("all items, or a number; the rest are split", "空欄ならすべて。残りは均等に分担"));
    var gold =
        fields.file(
            say("Gold items", "ゴールド項目"),
            say("optional: a table with a label column", "任意: label 列のある表"),
            FileDialogs.TABLES);
    var practice =
        fields.file(
            say("Practice items", "練習項目"),
            say("optional: with label and feedback columns", "任意: label と feedback 列のある表"),
            FileDialogs.TABLES);
    IntSupplier seedField = fields.number(say("Seed", "シード"), 1);
    return () -> {
      String campaign = CampaignNames.checked(name.getText());
      List<String> annotators = NewCampaign.annotatorsIn(team.getText());
      OptionalInt shared = NewCampaign.overlapIn(overlap.getText());
      long seed = seedField.getAsInt();
      Map<Role, Path> tests = new EnumMap<>(Role.class);
      gold.get().ifPresent(file -> tests.put(Role.GOLD, file));
      practice.get().ifPresent(file -> tests.put(Role.PRACTICE, file));
      Function<Progress, Content> find = items.prepare(seed);
      return progress -> {
        Content content = find.apply(progress);
        List<NewItem> all = new ArrayList<>(content.items);
        all.addAll(ItemTableReader.read(tests, content.form, services, progress));
        var request =
            new NewCampaign(campaign, content.form, all, annotators, shared, seed, content.source);
        return new Started(
            CreateCampaign.run(corpus, request, services, Clock.systemUTC(), progress),
            content.note);
      };
    };
  }
}
