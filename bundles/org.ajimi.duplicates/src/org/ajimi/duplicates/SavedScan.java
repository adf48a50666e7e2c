package org.ajimi.duplicates;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;

/** The project's latest scan, kept in its cache for as long as the corpus stays the same. */
public final class SavedScan {
  private static final String FILE = "scan-v1.bin";

  private SavedScan() {}

  /** Empty if there is none, or it is out of date or damaged. */
  public static Optional<Scan> read(Corpus corpus) {
    String version = corpus.version().name();
    var checksum = new CRC32();
    try (var file = new BufferedInputStream(Files.newInputStream(path(corpus)));
        var in = new DataInputStream(new CheckedInputStream(file, checksum))) {
      if (!in.readUTF().equals(version)) {
        return Optional.empty();
      }
      double minSimilarity = in.readDouble();
      Optional<String> window = Optional.of(in.readUTF()).filter(text -> !text.isEmpty());
      List<Candidate> candidates = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        candidates.add(
            new Candidate(in.readInt(), in.readInt(), in.readDouble(), in.readBoolean()));
      }
      return checksum.getValue() == in.readLong()
          ? Optional.of(
              new Scan(
                  new ScanRequest(minSimilarity, window.map(Window::parse)), version, candidates))
          : Optional.empty();
    } catch (IOException missingOrCutShort) {
      return Optional.empty();
    }
  }

  /** The saved scan if it answers this request, else a new one. */
  public static Scan readOrRun(Corpus corpus, ScanRequest request, Progress progress) {
    return read(corpus)
        .filter(scan -> scan.request().equals(request))
        .orElseGet(() -> ScanCorpus.run(corpus, request, progress).scan());
  }

  static void write(Corpus corpus, Scan scan) {
    AtomicFile.write(
        path(corpus),
        file -> {
          var checksum = new CRC32();
          var out = new DataOutputStream(new CheckedOutputStream(file, checksum));
          out.writeUTF(scan.corpusVersion());
          out.writeDouble(scan.request().minSimilarity());
          out.writeUTF(scan.request().bursts().map(Window::toString).orElse(""));
          out.writeInt(scan.candidates().size());
          for (Candidate candidate : scan.candidates()) {
            out.writeInt(candidate.recipe());
            out.writeInt(candidate.original());
            out.writeDouble(candidate.similarity());
            out.writeBoolean(candidate.orderKnown());
          }
          out.writeLong(checksum.getValue());
        });
  }

  private static Path path(Corpus corpus) {
    return corpus.project().cache(FILE);
  }
}
