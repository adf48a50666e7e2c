package org.ajimi.ui;

import static org.ajimi.core.Language.say;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.project.PurgeRecord;
import org.ajimi.ui.support.LatestOnlyJob;

/**
 * A view that is built anew for each version of the corpus, and offers to import if it is empty.
 */
public abstract class CorpusPart extends ProjectPart {
  private record State(CorpusVersion version, boolean usable) {}

  protected abstract void build(PartSite site, Corpus corpus, CorpusVersion version);

  /** Whether there is something to show even with no recipes. It is asked in the background. */
  protected boolean showsWithoutRecipes(PartSite site) {
    return false;
  }

  @Override
  protected final void build(PartSite site) {
    var corpus = new Corpus(site.project());
    String title = say("Opening the corpus", "コーパスを開いています");
    var shown = new AtomicReference<Optional<State>>(Optional.empty());
    var reading = new LatestOnlyJob(site.workspace().jobs(), site.body());
    site.workspace()
        .on(
            Topics.CORPUS,
            site.body(),
            () ->
                reading.run(
                    title,
                    progress -> Optional.of(state(site, corpus)),
                    now -> {
                      if (!now.equals(shown.get())) {
                        site.reload();
                      }
                    }));
    site.load(
        title,
        progress -> state(site, corpus),
        state -> {
          shown.set(Optional.of(state));
          if (state.usable) {
            build(site, corpus, state.version);
          } else {
            offerImport(site);
          }
        });
  }

  private State state(PartSite site, Corpus corpus) {
    CorpusVersion version = corpus.version();
    return new State(version, version.size() > 0 || showsWithoutRecipes(site));
  }

  /** Says why there are no recipes. */
  protected static void offerImport(PartSite site) {
    site.load(
        say("Opening the corpus", "コーパスを開いています"),
        progress -> PurgeRecord.in(site.project().folder()).isPresent(),
        purged ->
            site.emptyState(
                    purged
                        ? say("The recipes have been purged", "レシピは消去済みです")
                        : say("This project has no recipes yet", "このプロジェクトにはまだレシピがありません"),
                    say(
                        "Import a corpus or a table of recipes, to search them and find their duplicates.",
                        "コーパスやレシピの表を取り込むと、検索や重複の検出ができます。"))
                .addButton(
                    say("Import recipes…", "レシピを取り込む…"),
                    () -> site.workspace().execute(Commands.IMPORT)));
  }
}
