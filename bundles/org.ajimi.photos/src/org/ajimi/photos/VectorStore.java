package org.ajimi.photos;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32C;

/**
 * One model's vectors by the content of their photos, numbered in the order of arrival. Each is
 * saved as it comes, so stopped work goes on where it was. A damaged one is forgotten.
 */
final class VectorStore implements AutoCloseable {
  /** A key is a fingerprint, its vector's checksum or 0 if it has none, and its own checksum. */
  private static final int KEY = 2 * Long.BYTES + 2 * Integer.BYTES;

  private record Entry(int number, Fingerprint fingerprint, int checksum) {}

  private final Records keys;
  private final Records vectors;
  private final List<Entry> entries = new ArrayList<>();
  private final Map<Fingerprint, Entry> known = new ConcurrentHashMap<>();

  VectorStore(Path folder, int dimensions) {
    keys = new Records(folder.resolve("keys"), KEY);
    vectors = new Records(folder.resolve("vectors"), dimensions * Short.BYTES);
    keys.forEach(
        keys.count(),
        (key, number) -> {
          var entry = new Entry(number, Fingerprint.read(key), key.getInt());
          entries.add(entry);
          if (key.rewind().equals(ByteBuffer.wrap(key(entry)))) {
            known.put(entry.fingerprint, entry);
          }
        });
  }

  private static byte[] key(Entry entry) {
    ByteBuffer key = entry.fingerprint.write(ByteBuffer.allocate(KEY)).putInt(entry.checksum);
    return key.putInt(checksum(key.array())).array();
  }

  /** Never 0. */
  private static int checksum(byte[] bytes) {
    var checksum = new CRC32C();
    checksum.update(bytes);
    return (int) checksum.getValue() | 1;
  }

  int size() {
    return entries.size();
  }

  Fingerprint fingerprint(int number) {
    return entries.get(number).fingerprint;
  }

  /** Stands for the first vectors and their order. */
  long history(int count) {
    return entries.stream()
        .limit(count)
        .mapToLong(entry -> entry.fingerprint.high())
        .reduce(0, (sum, next) -> 31 * sum + next);
  }

  /** Whether the model has been given this content. */
  boolean has(Fingerprint fingerprint) {
    return known.containsKey(fingerprint);
  }

  /** Whether the model has been given this content, and it was a picture. */
  boolean hasVector(Fingerprint fingerprint) {
    return entry(fingerprint).isPresent();
  }

  private Optional<Entry> entry(Fingerprint fingerprint) {
    return Optional.ofNullable(known.get(fingerprint)).filter(entry -> entry.checksum != 0);
  }

  void add(Embedded photo) {
    Optional<byte[]> vector = photo.vector().map(PhotoVector::bytes);
    var entry = new Entry(size(), photo.fingerprint(), vector.map(VectorStore::checksum).orElse(0));
    vector.ifPresent(bytes -> vectors.write(entry.number, bytes));
    keys.write(entry.number, key(entry));
    entries.add(entry);
    known.put(entry.fingerprint, entry);
  }

  /** Any thread may call it. */
  Optional<PhotoVector> get(Fingerprint fingerprint) {
    return entry(fingerprint).flatMap(this::read);
  }

  private Optional<PhotoVector> read(Entry entry) {
    ByteBuffer bytes = vectors.read(entry.number, 1);
    if (checksum(bytes.array()) == entry.checksum) {
      return Optional.of(PhotoVector.read(bytes));
    }
    known.remove(entry.fingerprint);
    keys.write(entry.number, entry.fingerprint.write(ByteBuffer.allocate(KEY)).array());
    return Optional.empty();
  }

  @Override
  public void close() {
    try (keys) {
      vectors.close();
    }
  }
}
