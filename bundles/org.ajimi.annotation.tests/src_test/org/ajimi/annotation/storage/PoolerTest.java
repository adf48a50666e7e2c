package org.ajimi.annotation.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.ajimi.annotation.Backend;
import org.ajimi.annotation.CampaignNames;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.TestProject;
import org.ajimi.annotation.TestServer;
import org.ajimi.annotation.labelling.LabellingSession;
import org.ajimi.annotation.report.CampaignDashboard;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.ajimi.project.Credentials;
import org.ajimi.project.Login;
import org.ajimi.project.MoveWorkDatabase;
import org.ajimi.project.Project;
import org.ajimi.project.Server;
import org.ajimi.project.ServerMembers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A real PgBouncer on loopback, with one connection to the server for each role. */
@EnabledIfEnvironmentVariable(named = "AJIMI_TEST_POSTGRES", matches = ".+")
class PoolerTest {
  @TempDir Path folder;
  private final TestServer server = new TestServer();
  private Process pooler;
  private int port;

  @BeforeEach
  void labelLocally() {
    try (var lead = new TestProject(Backend.H2, folder.resolve("lead"))) {
      lead.pairs(20, "a", "b");
    }
  }

  @AfterEach
  void stop() throws InterruptedException {
    if (pooler != null) {
      pooler.destroyForcibly().waitFor();
    }
    server.close();
  }

  private void start(String mode, String login) throws IOException {
    try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
    Path users =
        Files.write(
            folder.resolve("users"),
            Stream.of(TestServer.LEAD, "a")
                .map(name -> "\"%s\" \"%s\"".formatted(name, server.login(name).password()))
                .toList());
    Path settings =
        Files.writeString(
            folder.resolve("pgbouncer.ini"),
            """
        [databases]
        * = host=127.0.0.1 port=%d
        [pgbouncer]
        listen_addr = 127.0.0.1
        listen_port = %d
        unix_socket_dir =
        auth_type = %s
        auth_file = %s
        pool_mode = %s
        default_pool_size = 1
        server_reset_query_always = 1
        log_connections = 0
        log_disconnections = 0
        %s
        """
                .formatted(
                    server.address("").port(),
                    port,
                    login,
                    users,
                    mode,
                    System.getProperty("user.name").equals("root") ? "user = nobody" : ""));
    pooler =
        new ProcessBuilder("/usr/sbin/pgbouncer", settings.toString())
            .redirectErrorStream(true)
            .start();
    pooler
        .inputReader()
        .lines()
        .filter(line -> line.contains("process up"))
        .findFirst()
        .orElseThrow();
  }

  private Server pooled(String user) {
    return new Server(user, "127.0.0.1", port, server.address(user).database(), Map.of());
  }

  @ParameterizedTest
  @CsvSource({"transaction,scram-sha-256", "transaction,md5"})
  void aTeamWorksThroughIt(String mode, String login) throws IOException {
    start(mode, login);
    try (Project lead = server.join(folder.resolve("lead"), pooled(TestServer.LEAD));
        Project a = server.join(folder.resolve("a"), pooled("a"))) {
      var session =
          new LabellingSession(
              Campaigns.open(a.work(), TestProject.CAMPAIGN, Services.ON_CLASS_PATH),
              "a",
              Clock.systemUTC());
      for (int i = 0; i < 20; i++) {
        session.label("exact", "", Duration.ZERO);
      }
      lead.backups().take();
      lead.backups().take();
      CampaignSnapshot snapshot =
          CampaignSnapshot.of(
              Campaigns.open(lead.work(), TestProject.CAMPAIGN, Services.ON_CLASS_PATH));
      assertEquals(20, CampaignDashboard.of(snapshot).annotators().get(0).labelled());

      Login unknown = ServerMembers.add(lead, CampaignNames.randomId());
      Problem problem =
          assertThrows(
              Problem.class,
              () ->
                  MoveWorkDatabase.toServer(
                      folder.resolve("b"), pooled(unknown.user()), new Credentials().use(unknown)));
      assertTrue(
          Login.wouldSolve(problem) && problem.getMessage().contains("auth_file"),
          problem.getMessage());
    }
  }

  @Test
  void statementPoolingIsRefusedWithItsRemedy() throws IOException {
    start("statement", "md5");
    String message =
        assertThrows(
                Problem.class, () -> server.join(folder.resolve("lead"), pooled(TestServer.LEAD)))
            .getMessage();
    assertTrue(message.contains("pool_mode = transaction"), message);
  }
}
