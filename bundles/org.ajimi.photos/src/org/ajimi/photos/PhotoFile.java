package org.ajimi.photos;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.ajimi.corpus.BadPhoto;
import org.ajimi.corpus.Photos;

/**
 * The file that a recipe names, as last seen.
 *
 * @param fingerprint empty if the file could not be opened
 */
record PhotoFile(int recipe, Path path, Stamp stamp, Optional<Fingerprint> fingerprint) {
  /** While a file's size and time stay the same, so does its content. */
  record Stamp(long size, long modified) {
    static final Stamp MISSING = new Stamp(-1, 0);

    static Stamp of(Path path) {
      try {
        var file = Files.readAttributes(path, BasicFileAttributes.class);
        return new Stamp(file.size(), file.lastModifiedTime().to(TimeUnit.NANOSECONDS));
      } catch (IOException missing) {
        return MISSING;
      }
    }
  }

  /** Reads the file only if it is not the one that was seen before. */
  static PhotoFile look(int recipe, Path path, Optional<PhotoFile> before) {
    Stamp stamp = Stamp.of(path);
    return before
        .filter(
            seen ->
                seen.path.equals(path) && seen.stamp.equals(stamp) && seen.fingerprint.isPresent())
        .orElseGet(() -> new PhotoFile(recipe, path, stamp, fingerprint(path)));
  }

  private static Optional<Fingerprint> fingerprint(Path path) {
    try {
      return Optional.of(Fingerprint.of(Photos.bytes(path)));
    } catch (BadPhoto reportedOnDemand) {
      return Optional.empty();
    }
  }

  static PhotoFile read(DataInput in) throws IOException {
    return new PhotoFile(
        in.readInt(),
        Path.of(in.readUTF()),
        new Stamp(in.readLong(), in.readLong()),
        in.readBoolean()
            ? Optional.of(new Fingerprint(in.readLong(), in.readLong()))
            : Optional.empty());
  }

  void write(DataOutput out) throws IOException {
    out.writeInt(recipe);
    // No system opens a longer path, and this format could not hold every one.
    out.writeUTF(path.toString().length() > 8192 ? "" : path.toString());
    out.writeLong(stamp.size);
    out.writeLong(stamp.modified);
    out.writeBoolean(fingerprint.isPresent());
    if (fingerprint.isPresent()) {
      out.writeLong(fingerprint.get().high());
      out.writeLong(fingerprint.get().low());
    }
  }
}
