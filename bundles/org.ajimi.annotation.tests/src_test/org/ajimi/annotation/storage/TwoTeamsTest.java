package org.ajimi.annotation.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.zip.ZipFile;
import org.ajimi.annotation.Backend;
import org.ajimi.annotation.CampaignNames;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.TestProject;
import org.ajimi.annotation.TestServer;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.ajimi.project.Backup;
import org.ajimi.project.Credentials;
import org.ajimi.project.Login;
import org.ajimi.project.MoveWorkDatabase;
import org.ajimi.project.Project;
import org.ajimi.project.ServerMembers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Two projects on one server, whose roles belong to the whole server. */
@EnabledIfEnvironmentVariable(named = "AJIMI_TEST_POSTGRES", matches = ".+")
class TwoTeamsTest {
  @TempDir Path folder;

  private List<String> campaignsOf(TestServer server, Login login) {
    return MoveWorkDatabase.toServer(
            folder.resolve(CampaignNames.randomId()),
            server.address(login.user()),
            new Credentials().use(login))
        .campaigns();
  }

  private void assertKeptOut(TestServer server, Login login) throws SQLException {
    String message = assertThrows(Problem.class, () -> campaignsOf(server, login)).getMessage();
    assertTrue(message.contains("not a member"), message);
    String url = "jdbc:postgresql://" + server.address(login.user()).address();
    try (var connection = DriverManager.getConnection(url, login.user(), login.password());
        var statement = connection.createStatement()) {
      for (String table : List.of("ajimi.snapshot", "ajimi.answer", "ajimi_annotator.snapshot")) {
        assertEquals(
            "42501",
            assertThrows(SQLException.class, () -> statement.execute("SELECT * FROM " + table))
                .getSQLState());
      }
    }
  }

  @Test
  void annotatorsOfOneNameStayInTheirOwnTeams() throws SQLException {
    String name = CampaignNames.randomId();
    try (var one = new TestProject(Backend.POSTGRES, folder.resolve("one"));
        var two = new TestProject(Backend.POSTGRES, folder.resolve("two"))) {
      one.pairs(2, name);
      two.titles(2, name);
      Login first = ServerMembers.add(one.project(), name);
      assertKeptOut(two.server(), first);
      assertThrows(Problem.class, () -> ServerMembers.resetPassword(two.project(), name));

      ServerMembers.add(two.project(), name);
      Login second = ServerMembers.resetPassword(two.project(), name);

      assertEquals(List.of(name, name + "_2"), List.of(first.user(), second.user()));
      assertEquals(List.of("pilot"), campaignsOf(one.server(), first));
      assertEquals(List.of("titles"), campaignsOf(two.server(), second));
      assertKeptOut(one.server(), second);
      assertKeptOut(two.server(), first);
      assertEquals(
          "t",
          one.server()
              .inspect(
                  "SELECT pg_has_role('" + name + "', name, 'MEMBER') FROM ajimi.member_group"));
    }
  }

  @Test
  void aLeadWithoutCreateRoleLetsInTheAdministratorsRoles() throws SQLException {
    try (var server = new TestServer()) {
      Login owner = server.login(CampaignNames.randomId());
      Login member = server.login(CampaignNames.randomId());
      server.administer(
          "ALTER DATABASE " + server.address("").database() + " OWNER TO " + owner.user());
      try (var local = new TestProject(Backend.H2, folder.resolve("lead"))) {
        local.pairs(2, "a");
      }
      try (Project lead = server.join(folder.resolve("lead"), owner.user())) {
        assertTrue(
            assertThrows(Problem.class, () -> ServerMembers.add(lead, "a"))
                .getMessage()
                .contains("--role"));
        assertKeptOut(server, member);
        ServerMembers.addExisting(lead, "a", member.user());
        assertEquals(List.of("pilot"), campaignsOf(server, member));
      }
    }
  }

  @Test
  void aServerOfFormatTwoKeepsItsOwnMembersAndLosesTheRest() throws Exception {
    try (var server = new TestServer();
        var archive = new ZipFile("../org.ajimi.sample/src_test/format-2.zip")) {
      Login own = server.login("b");
      Login otherTeams = server.login("a");
      String dump =
          new String(
              archive.getInputStream(archive.getEntry("server.sql")).readAllBytes(),
              StandardCharsets.UTF_8);
      server.inspect(
          "SET ROLE lead; "
              + dump
              + "; GRANT CONNECT ON DATABASE "
              + server.address("").database()
              + " TO b, "
              + server.login("monitor").user());
      String answers = "SELECT md5(string_agg(answer::TEXT, '' ORDER BY id)) FROM ajimi.answer";
      String before = server.inspect(answers);

      try (Project lead = server.join(folder.resolve("lead"), TestServer.LEAD)) {
        assertEquals(List.of("b"), lead.work().members());
        assertEquals(
            List.of(),
            CampaignSnapshot.of(Campaigns.open(lead.work(), "pairs", Services.ON_CLASS_PATH))
                .omissions());
        assertEquals(Backup.Occasion.MIGRATION, lead.backups().list().get(0).occasion());
      }

      assertEquals(before, server.inspect(answers));
      assertEquals(List.of("checks", "pairs", "season"), campaignsOf(server, own));
      assertKeptOut(server, otherTeams);
    }
  }

  @Test
  void aNulThatAnEarlierReleaseStoredDoesNotBarTheMove() {
    try (var local = new TestProject(Backend.H2, folder.resolve("lead"))) {
      local.titles(1, "a").database().write(sql -> sql.update("UPDATE item SET text = ?", "煮物\0"));
    }
    try (var server = new TestServer()) {
      server.join(folder.resolve("lead"), TestServer.LEAD).close();
      assertEquals("煮物\uFFFD", server.inspect("SELECT text FROM ajimi.item"));
    }
  }
}
