package org.ajimi.project;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.core.Problem;
import org.ajimi.core.ProjectFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerTest {
  @ParameterizedTest
  @CsvSource({
    "postgresql://a@db.example.org/work, require",
    "postgresql://a@127.0.0.1.example.org/work, require",
    "postgresql://a@db.example.org/work?sslrootcert=/etc/root.crt, verify-full",
    "postgresql://a@db.example.org/work?sslmode=disable, disable",
    "postgres://a@localhost:6000/work, prefer",
    "jdbc:postgresql://[::1]/work?user=a, prefer"
  })
  void tlsIsRequiredBeyondLoopback(String url, String mode) {
    Server server = Server.parse(url);
    assertEquals(mode, server.sslMode());
    assertEquals("a", server.user());
    assertEquals(server, Server.parse(server.url()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "postgresql://a:hunter2@localhost/work",
        "postgresql://a:hunter2/@@localhost/work",
        "postgresql://localhost/work?password=hunter2",
        "postgresql://localhost/work?pass%77ord=hunter2",
        "postgresql://localhost/work?socketFactory=hunter2",
        "postgresql://localhost:99999/hunter2",
        "host=localhost password=hunter2"
      })
  void aPasswordOrAnUnknownOptionIsRefusedAndNotRepeated(String url) {
    assertFalse(
        assertThrows(Problem.class, () -> Server.parse(url)).getMessage().contains("hunter2"));
  }

  @Test
  void theSettingIsOneLineAmongTheOthers(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve(ProjectFiles.SETTINGS), "# ours\nformat=1\n");
    Server server = Server.parse("postgresql://localhost/work").as("作業者 a+b:c");
    ProjectSettings.setServer(folder, Optional.of(server));
    assertEquals(Optional.of(server), ProjectSettings.read(folder).server());
    ProjectSettings.setServer(folder, Optional.empty());
    assertEquals("# ours\nformat=1\n", Files.readString(file));
  }
}
