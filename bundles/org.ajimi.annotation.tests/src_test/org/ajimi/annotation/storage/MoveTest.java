package org.ajimi.annotation.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.ajimi.annotation.Backend;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.CampaignNames;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.TestProject;
import org.ajimi.annotation.TestServer;
import org.ajimi.annotation.labelling.LabellingSession;
import org.ajimi.annotation.setup.CampaignTeam;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.ajimi.project.Credentials;
import org.ajimi.project.Login;
import org.ajimi.project.MoveWorkDatabase;
import org.ajimi.project.Project;
import org.ajimi.project.Server;
import org.ajimi.project.ServerMembers;
import org.ajimi.project.ServerStatus;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfEnvironmentVariable(named = "AJIMI_TEST_POSTGRES", matches = ".+")
class MoveTest {
  private final TestServer server = new TestServer();
  private Path folder;
  private Path home;

  @BeforeEach
  void labelLocally(@TempDir Path temporary) {
    folder = temporary;
    home = folder.resolve("lead");
    try (var lead = new TestProject(Backend.H2, home)) {
      TestProject.label(lead.pairs(3, "a", "b"), "b", "1", "partial");
    }
  }

  @AfterEach
  void close() {
    server.close();
  }

  private static Campaign pilot(Project project) {
    return Campaigns.open(project.work(), TestProject.CAMPAIGN, Services.ON_CLASS_PATH);
  }

  private static List<String> labels(Project project) {
    String query = "SELECT annotator || ' ' || label FROM answer ORDER BY annotator, label";
    return project.work().read(sql -> sql.texts(query));
  }

  private static void assertProblem(String words, Runnable action) {
    String message = assertThrows(Problem.class, action::run).getMessage();
    assertTrue(message.contains(words), message);
  }

  @Test
  void campaignsGoToTheServerAndComeBack() throws IOException {
    assertProblem("The lead must first", () -> server.join(folder.resolve("a"), "a"));
    assertFalse(Files.exists(folder.resolve("a")));
    try (Project window = Project.open(home)) {
      Campaign local = pilot(window);
      try (Project lead = server.join(home, TestServer.LEAD);
          Project a = server.join(folder.resolve("a"), "a")) {
        assertProblem("moved to a server", () -> TestProject.label(local, "b", "2", "exact"));
        new LabellingSession(pilot(a), "a", Clock.systemUTC()).label("exact", "", Duration.ZERO);
        assertFalse(Files.exists(folder.resolve("a/database/corpus.mv.db")));
        assertEquals(List.of("a exact", "b partial"), labels(lead));
        assertFalse(Files.readString(home.resolve("ajimi.properties")).contains("secret"));
        MoveWorkDatabase.fromServer(a);
        MoveWorkDatabase.fromServer(lead);
      }
    }
    try (Project lead = Project.open(home);
        Project a = Project.open(folder.resolve("a"))) {
      assertEquals(Optional.empty(), lead.server());
      assertEquals(List.of("a exact", "b partial"), labels(lead));
      assertEquals(List.of(), labels(a));
      TestProject.label(pilot(lead), "b", "2", "distinct");
    }
    try (Project lead = server.join(home, TestServer.LEAD)) {
      assertEquals(List.of("a exact", "b distinct", "b partial"), labels(lead));
    }
  }

  @Test
  void workOfItsOwnKeepsAProjectFromJoining() {
    server.join(home, TestServer.LEAD).close();
    Path other = folder.resolve("other");
    try (var lead = new TestProject(Backend.H2, other)) {
      lead.titles(2, "a");
    }
    assertProblem("each hold work", () -> server.join(other, TestServer.LEAD));
    assertProblem("only a lead can move", () -> server.join(other, "a"));
    try (Project project = Project.open(other)) {
      assertEquals(List.of("titles"), Campaigns.names(project.work()));
    }
  }

  @Test
  void aMissingOrWrongPasswordAsksForALogin() {
    server.join(home, TestServer.LEAD).close();
    server.join(folder.resolve("a"), "a").close();
    try (Project project = Project.open(home)) {
      assertTrue(Login.wouldSolve(assertThrows(Problem.class, () -> pilot(project))));
      project.credentials().use(new Login(TestServer.LEAD, "hunter2"));
      Problem wrong = assertThrows(Problem.class, () -> pilot(project));
      assertTrue(Login.wouldSolve(wrong));
      assertFalse(wrong.getMessage().contains("hunter2"));
      project.credentials().use(server.login("a"));
      assertEquals(Optional.of("a"), pilot(project).viewer());
    }
    try (Project project = Project.open(home)) {
      project.credentials().askWith(user -> Optional.of(server.login(user)));
      assertTrue(ServerStatus.of(project).lead());
    }
  }

  @Test
  void aServerWithoutTlsIsRefusedWhereItIsRequired() {
    Server strict = Server.parse(server.address(TestServer.LEAD).url() + "?sslmode=require");
    assertProblem("SSL", () -> server.join(home, strict));
  }

  @Test
  void aLeadAddsAMemberAndResetsTheirPassword() {
    String name = "作業者 \"d'" + CampaignNames.randomId();
    Server address = server.address(name);
    Path own = folder.resolve("d");
    Login first;
    Login second;
    try (Project lead = server.join(home, TestServer.LEAD)) {
      CampaignTeam.add(pilot(lead), name, false);
      assertTrue(ServerStatus.of(lead).members().contains(new ServerStatus.Member(name, false)));
      first = ServerMembers.add(lead, name);
      assertProblem("already", () -> ServerMembers.add(lead, name));
      assertProblem("created no role", () -> ServerMembers.resetPassword(lead, "admin"));
      ServerStatus joined = MoveWorkDatabase.toServer(own, address, new Credentials().use(first));
      assertEquals(List.of(new ServerStatus.Member(name, true)), joined.members());
      second = ServerMembers.resetPassword(lead, name);
    }
    assertProblem(
        "password", () -> MoveWorkDatabase.toServer(own, address, new Credentials().use(first)));
    try (Project member = Project.open(own)) {
      assertEquals(Optional.of(address), member.server());
      member.credentials().use(second);
      assertProblem("Only a lead", () -> ServerMembers.add(member, "e"));
      assertProblem("Only a lead", () -> member.backups().take());
      server.administer(
          "REVOKE \"%s\" FROM lead; GRANT lead TO \"%1$s\"".formatted(name.replace("\"", "\"\"")));
    }
    assertTrue(MoveWorkDatabase.toServer(own, address, new Credentials().use(second)).lead());
  }
}
