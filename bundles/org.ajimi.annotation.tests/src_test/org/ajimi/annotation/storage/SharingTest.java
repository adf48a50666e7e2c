package org.ajimi.annotation.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.TestProject;
import org.ajimi.core.Folders;
import org.ajimi.core.Services;
import org.ajimi.project.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class SharingTest {
  private static final int EACH = 45;

  @TempDir Path folder;

  @Test
  void processesTakeTurnsAndNoneOpensAPort() throws Exception {
    ChildProcess.prepare(folder);
    Path classes = folder.resolve("classes.log");
    var logged = List.of("env", "JDK_JAVA_OPTIONS=-Xlog:class+load:file=" + classes);
    List<String> saved = new ArrayList<>();
    try (Project window = Project.open(folder);
        var a = new ChildProcess(logged, LabellingProcess.class, folder, "a");
        var b = new ChildProcess(List.of(), LabellingProcess.class, folder, "b");
        var alsoB = new ChildProcess(List.of(), LabellingProcess.class, folder, "b")) {
      Campaign campaign =
          Campaigns.open(window.work(), TestProject.CAMPAIGN, Services.ON_CLASS_PATH);
      List<ChildProcess> children = List.of(a, b, alsoB);
      for (ChildProcess child : children) {
        child.read(1);
      }
      for (ChildProcess child : children) {
        child.send(child.pid() + " " + EACH);
      }
      for (int i = 0; i < EACH; i++) {
        String note = "window-" + i;
        saved.add(TestProject.respond(campaign, "c", "1", r -> r.withNote(note)).note());
      }
      for (ChildProcess child : children) {
        saved.addAll(ChildProcess.savedIn(child.read(EACH)));
        assertEquals(List.of(), networkSockets(child.pid()));
        assertEquals(0, child.finish());
      }
    }
    assertEquals(4 * EACH, saved.size());
    assertEquals(
        saved.stream().sorted().toList(), ChildProcess.notesIn(folder).stream().sorted().toList());
    String loaded = Files.readString(classes);
    assertTrue(loaded.contains(" org.h2.Driver "));
    assertFalse(loaded.contains(" org.postgresql."), "a local project needs no other driver");
  }

  private static List<String> networkSockets(long pid) throws IOException {
    Set<String> open = new HashSet<>();
    for (Path descriptor : Folders.list(Path.of("/proc/" + pid + "/fd"))) {
      open.add(Files.isSymbolicLink(descriptor) ? "" + Files.readSymbolicLink(descriptor) : "");
    }
    List<String> sockets = new ArrayList<>();
    for (String table : List.of("tcp", "tcp6", "udp", "udp6")) {
      Path file = Path.of("/proc/" + pid + "/net/" + table);
      for (String line : Files.exists(file) ? Files.readAllLines(file) : List.<String>of()) {
        if (open.contains("socket:[" + line.strip().split(" +")[9] + "]")) {
          sockets.add(line);
        }
      }
    }
    return sockets;
  }
}
