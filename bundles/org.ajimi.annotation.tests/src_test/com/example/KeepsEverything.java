package com.example;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.ajimi.purge.FileKind;
import org.ajimi.purge.PurgeParticipant;

/** An added bundle's participant that claims every file, and one more as if it lay outside. */
public record KeepsEverything(Path outside) implements PurgeParticipant {
  @Override
  public Optional<FileKind> kindOf(String name, Path file) {
    return Optional.of(FileKind.KEPT);
  }

  @Override
  public Map<Path, FileKind> filesOutside() {
    return Map.of(outside, FileKind.KEPT);
  }
}
