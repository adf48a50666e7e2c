package org.ajimi.annotation.exchange.packages;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.AnswerTable;
import org.ajimi.annotation.AssignmentTable;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.TestProject;
import org.ajimi.core.Digest;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.project.Project;

/** Carries packages between a lead and annotators' projects, and tampers with them on the way. */
public final class PackageExchange {
  private final Path folder;
  private int sent;

  public PackageExchange(Path folder) {
    this.folder = folder;
  }

  /** Each package is packed a second after the one before, into a folder of its own. */
  private WritePackages writer(Campaign campaign) {
    return new WritePackages(
        campaign, Clock.fixed(Instant.ofEpochSecond(++sent), ZoneOffset.UTC), Progress.NONE);
  }

  Path send(Campaign campaign, String annotator) {
    WritePackages writer = writer(TestProject.reopened(campaign));
    return writer.items(folder.resolve("out-" + sent), List.of(annotator)).get(0).file();
  }

  /** Unpacks into the named copy, works there, and returns the package that goes back. */
  Path work(Path file, String copy, Consumer<Campaign> work) {
    UnpackResult unpacked =
        UnpackPackage.into(folder.resolve(copy), file, Services.ON_CLASS_PATH, Progress.NONE);
    try (Project project = Project.open(unpacked.project())) {
      Campaign campaign =
          Campaigns.open(project.work(), unpacked.campaign(), Services.ON_CLASS_PATH);
      work.accept(campaign);
      return writer(campaign).answers(folder.resolve("back-" + sent)).file();
    }
  }

  static List<String> queue(Campaign campaign, String annotator) {
    return campaign.database().read(sql -> AssignmentTable.queue(sql, campaign.id(), annotator));
  }

  static Set<Answer> answers(Campaign campaign) {
    return Set.copyOf(campaign.database().read(sql -> AnswerTable.all(sql, campaign)));
  }

  /** Each entry's text, by its name. */
  public static Map<String, String> entries(Path zip) throws IOException {
    Map<String, String> entries = new LinkedHashMap<>();
    try (var in = new ZipFile(zip.toFile())) {
      for (ZipEntry entry : Collections.list(in.entries())) {
        entries.put(
            entry.getName(),
            new String(in.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8));
      }
    }
    return entries;
  }

  public Path zip(String name, Map<String, String> entries, Instant time) throws IOException {
    Path file = folder.resolve(name);
    try (var out = new ZipOutputStream(Files.newOutputStream(file))) {
      for (var entry : entries.entrySet()) {
        var header = new ZipEntry(entry.getKey());
        header.setTime(time.toEpochMilli());
        out.putNextEntry(header);
        out.write(entry.getValue().getBytes(StandardCharsets.UTF_8));
      }
    }
    return file;
  }

  /** A changed copy whose checksums are right. */
  Path forged(Path original, String entry, UnaryOperator<String> change) throws IOException {
    Map<String, String> entries = entries(original);
    entries.remove(PackageReader.CHECKSUMS);
    entries.put(entry, change.apply(entries.getOrDefault(entry, "")));
    var sums = new StringJoiner("\n");
    entries.forEach((name, text) -> sums.add(Digest.hex(text, 32) + "  " + name));
    entries.put(PackageReader.CHECKSUMS, sums.toString());
    return zip("forged-" + ++sent + WritePackages.ENDING, entries, Instant.now());
  }
}
