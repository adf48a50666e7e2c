package org.ajimi.dictionary.ui;

import java.util.EnumMap;
import java.util.Map;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.ui.CorpusPart;
import org.ajimi.ui.PartSite;
import org.eclipse.swt.widgets.Composite;

/** A view that edits one of the project's dictionaries beside its corpus. */
public abstract class DictionaryPart extends CorpusPart {
  /** The open project's dictionaries, whose undo history outlasts the views' controls. */
  static final class OpenDictionaries {
    private final Map<DictionaryKind, DictionaryFile> files = new EnumMap<>(DictionaryKind.class);
  }

  private final DictionaryKind kind;

  protected DictionaryPart(DictionaryKind kind) {
    this.kind = kind;
  }

  protected abstract void fill(
      Composite parent, DictionaryEditor editor, Corpus corpus, CorpusVersion version);

  /** A dictionary can be imported, merged and exported with no recipes. */
  @Override
  protected final boolean showsWithoutRecipes(PartSite site) {
    return true;
  }

  @Override
  protected final void build(PartSite site, Corpus corpus, CorpusVersion version) {
    DictionaryFile file =
        site.workspace()
            .shared(OpenDictionaries.class)
            .files
            .computeIfAbsent(kind, any -> new DictionaryFile(site.project(), kind));
    var editor = new DictionaryEditor(site.workspace(), site.body(), file);
    new DocumentBar(site, editor).start();
    if (version.size() == 0) {
      offerImport(site);
    } else {
      fill(site.body(), editor, corpus, version);
    }
    editor.start();
  }
}
