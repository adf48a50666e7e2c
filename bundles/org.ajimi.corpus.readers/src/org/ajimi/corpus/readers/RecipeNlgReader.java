package org.ajimi.corpus.readers;

import java.nio.file.Path;
import java.util.List;
import org.ajimi.corpus.importing.CorpusReader;
import org.ajimi.corpus.importing.RecipeSink;
import org.osgi.service.component.annotations.Component;

/**
 * RecipeNLG's CSV file. Its row numbers change when it is saved again, so they are not ids. Those
 * come from the content, which must therefore stay just as a plain table gives it.
 */
@Component(service = CorpusReader.class)
public final class RecipeNlgReader implements CorpusReader {
  private static final KnownTable TABLE =
      KnownTable.with("title", "ingredients", "directions", "link", "NER");

  @Override
  public String name() {
    return "RecipeNLG";
  }

  @Override
  public List<Path> recognise(Path file) {
    return TABLE.matches(file) ? List.of(file) : List.of();
  }

  @Override
  public List<String> columns(List<Path> files) {
    return TABLE.headers(files.get(0));
  }

  @Override
  public void read(List<Path> files, RecipeSink sink) {
    TABLE.pass(files.get(0), sink);
  }
}
