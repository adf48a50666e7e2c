package org.ajimi.corpus.importing;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.tables.Headers;

/** A request with its files found and their formats recognised. */
public final class ImportPlan {
  private static final int NAMED = 5;

  /** Files of a format other than a plain table. */
  public record Recognised(String format, List<Path> files) {
    public String describe() {
      String names =
          files.size() > NAMED
              ? say("%,d files", "%,d ファイル", files.size())
              : files.stream()
                  .map(file -> file.getFileName().toString())
                  .collect(Collectors.joining(", "));
      return say("Recognised %s: %s", "%s として認識しました: %s", format, names);
    }
  }

  private final ImportRequest request;
  private final List<Dataset> datasets;
  private final List<Problem> passedOver;

  private ImportPlan(ImportRequest request, List<Dataset> datasets, List<Problem> passedOver) {
    this.request = request;
    this.datasets = datasets;
    this.passedOver = passedOver;
  }

  /** Where several readers know a file, another team's comes before Ajimi's own. */
  public static ImportPlan of(ImportRequest request, Services services, Progress progress) {
    List<CorpusReader> readers = new ArrayList<>(services.all(CorpusReader.class));
    readers.sort(
        Comparator.comparing(
            reader -> reader.getClass().getName(),
            Comparator.comparing((String name) -> name.startsWith("org.ajimi."))
                .thenComparing(Comparator.naturalOrder())));
    var finder = new ImportFileFinder(readers, new PlainTableReader(request.columns()), progress);
    request.paths().forEach(path -> finder.add(path.normalize()));
    return new ImportPlan(request, finder.datasets(), finder.passedOver());
  }

  /** The same files, with other choices of what their columns become. */
  public ImportPlan with(Map<String, ColumnTarget> columns) {
    var plain = new PlainTableReader(columns);
    return new ImportPlan(
        new ImportRequest(request.paths(), columns, request.update(), request.prefix()),
        datasets.stream()
            .map(one -> one.isPlain() ? new Dataset(plain, one.files()) : one)
            .toList(),
        passedOver);
  }

  /** Refuses a plan that cannot work, before anything is created or changed. */
  public ImportPlan checked() {
    checkedMappings();
    return this;
  }

  /** As {@link #checked}, and gives each dataset's mapping, in their order. */
  List<ColumnMapping> checkedMappings() {
    List<ColumnMapping> mappings = new ArrayList<>();
    List<String> headers = new ArrayList<>();
    for (Dataset dataset : datasets) {
      ColumnMapping mapping = mapping(dataset);
      mappings.add(mapping);
      headers.addAll(mapping.headers());
      try {
        mapping.requireTitle();
      } catch (Problem e) {
        throw e.in(dataset.files().get(0));
      }
    }
    for (String chosen : request.columns().keySet()) {
      if (headers.stream().map(Headers::key).noneMatch(Headers.key(chosen)::equals)) {
        throw Problem.of(
            "No file has a column \"%s\". The columns are: %s.",
            "列「%s」はどのファイルにもありません。列: %s。",
            chosen,
            String.join(", ", headers.stream().distinct().toList()));
      }
    }
    return mappings;
  }

  /** A reader need not list the keys that it merely keeps, so a choice looks at its first rows. */
  ColumnMapping mapping(Dataset dataset) {
    List<String> columns =
        dataset.isPlain() || request.columns().isEmpty()
            ? dataset.columns()
            : FirstRows.of(dataset, Progress.NONE).columns();
    return new ColumnMapping(columns, request.columns());
  }

  public List<Recognised> recognised() {
    return datasets.stream()
        .filter(dataset -> !dataset.isPlain())
        .map(dataset -> new Recognised(dataset.reader().name(), List.copyOf(dataset.files())))
        .toList();
  }

  /** Why each file of a folder that looks as if it held recipes will not be read. */
  public List<String> passedOver() {
    return passedOver.stream().map(Problem::describe).toList();
  }

  /** What was recognised and passed over, in a few lines; none for plain tables. */
  public List<String> describe() {
    List<String> lines = new ArrayList<>();
    recognised().forEach(found -> lines.add(found.describe()));
    passedOver.stream()
        .limit(NAMED)
        .forEach(why -> lines.add(say("Passed over %s", "対象外: %s", why.getMessage())));
    if (passedOver.size() > NAMED) {
      lines.add(say("… and %,d more files.", "… ほか %,d ファイル。", passedOver.size() - NAMED));
    }
    return lines;
  }

  public ImportRequest request() {
    return request;
  }

  List<Dataset> datasets() {
    return datasets;
  }
}
