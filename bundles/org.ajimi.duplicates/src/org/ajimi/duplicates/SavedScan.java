package org.ajimi.duplicates;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.project.CacheFile;
import org.ajimi.project.CacheInput;
import org.ajimi.project.CacheOutput;

/**
 * The project's latest scan, kept in its cache for as long as the corpus stays the same, and the
 * dictionaries too unless it compared only the text.
 */
public final class SavedScan {
  private SavedScan() {}

  /** Empty if there is none, or it is out of date or damaged. */
  public static Optional<ScanResult> read(Corpus corpus) {
    String version = corpus.version().name();
    return file(corpus)
        .readIf(
            label -> label.equals(version) || label.equals(withDictionaries(version, corpus)),
            in -> read(in, version))
        .map(CacheFile.Content::value);
  }

  /** The saved scan if it answers this request, else a new one. */
  public static ScanResult readOrRun(
      Corpus corpus, ScanRequest request, Services services, Progress progress) {
    return read(corpus)
        .filter(scan -> scan.request().equals(request))
        .orElseGet(() -> ScanCorpus.run(corpus, request, services, progress).scan());
  }

  /** What a scan that begins now is true of. */
  static String label(Corpus corpus, String version, ScanRequest request) {
    return request.isTextOnly() ? version : withDictionaries(version, corpus);
  }

  private static String withDictionaries(String version, Corpus corpus) {
    return Stream.of(DictionaryKind.values())
        .map(kind -> new DictionaryFile(corpus.project(), kind).read().version())
        .collect(Collectors.joining(" ", version + " ", ""));
  }

  static void write(Corpus corpus, String label, ScanResult scan) {
    file(corpus).write(label, out -> write(out, scan));
  }

  /** The request, and then each pair with one bit for each of the request's sources. */
  private static void write(CacheOutput out, ScanResult scan) throws IOException {
    ScanRequest request = scan.request();
    out.putLong(Double.doubleToLongBits(request.minSimilarity()));
    out.putText(request.bursts().map(BurstWindow::toString).orElse(""));
    out.putText(String.join(",", request.sources()));
    out.putText(request.limit().map(SourceLimit::from).orElse(""));
    out.putText(request.limit().map(SourceLimit::against).orElse(""));
    out.putInt(scan.candidates().size());
    for (CandidatePair pair : scan.candidates()) {
      out.putInt(pair.recipe());
      out.putInt(pair.original());
      out.putLong(Double.doubleToLongBits(pair.similarity()));
      out.putInt(pair.orderKnown() ? 1 : 0);
      out.putInt(bitsOf(pair.sources(), request.sources()));
    }
  }

  private static ScanResult read(CacheInput in, String version) throws IOException {
    double minSimilarity = Double.longBitsToDouble(in.nextLong());
    var bursts = Optional.of(in.text()).filter(text -> !text.isEmpty()).map(BurstWindow::parse);
    List<String> sources = List.of(in.text().split(","));
    var limit =
        Optional.of(new SourceLimit(in.text(), in.text())).filter(it -> !it.from().isEmpty());
    Map<Integer, List<String>> subsets = new HashMap<>();
    List<CandidatePair> candidates = new ArrayList<>();
    for (int left = in.nextInt(); left > 0; left--) {
      int recipe = in.nextInt();
      int original = in.nextInt();
      double similarity = Double.longBitsToDouble(in.nextLong());
      boolean orderKnown = in.nextInt() == 1;
      List<String> foundBy = subsets.computeIfAbsent(in.nextInt(), bits -> subset(bits, sources));
      candidates.add(new CandidatePair(recipe, original, similarity, orderKnown, foundBy));
    }
    return new ScanResult(
        new ScanRequest(minSimilarity, bursts, sources, limit), version, candidates);
  }

  private static int bitsOf(List<String> subset, List<String> all) {
    int bits = 0;
    for (String name : subset) {
      bits |= 1 << all.indexOf(name);
    }
    return bits;
  }

  private static List<String> subset(int bits, List<String> all) {
    return all.stream().filter(name -> (bits >> all.indexOf(name) & 1) == 1).toList();
  }

  private static CacheFile file(Corpus corpus) {
    return new CacheFile(corpus.project().cache("scan-v4.bin"));
  }
}
