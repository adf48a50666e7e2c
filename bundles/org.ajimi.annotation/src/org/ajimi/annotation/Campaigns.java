package org.ajimi.annotation;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ajimi.annotation.Campaign.Annotator;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.ajimi.model.form.Form;
import org.ajimi.project.Database;
import org.ajimi.project.Sql;
import org.eclipse.jdt.annotation.Nullable;

/** Finds campaigns in a work database. */
public final class Campaigns {
  private static final String SELECT =
      "SELECT id, name, form, guideline, requeued_before, closed, holder FROM campaign";

  private Campaigns() {}

  /** The newest first. */
  public static List<String> names(Database database) {
    return database.read(sql -> sql.texts("SELECT name FROM campaign ORDER BY issued DESC"));
  }

  /**
   * The name as the project already spells it, in any campaign or as a member of its server, so
   * that one person has one.
   */
  public static String personNamed(Database database, String typed) {
    String name = CampaignNames.checked(typed);
    List<String> known =
        new ArrayList<>(
            database.read(sql -> sql.texts("SELECT DISTINCT name FROM annotator ORDER BY name")));
    known.addAll(database.members());
    return CampaignNames.among(known, name).orElse(name);
  }

  public static Set<String> ids(Database database) {
    return Set.copyOf(database.read(sql -> sql.texts("SELECT id FROM campaign")));
  }

  /** The newest first, even those with a {@link Campaign#fault}. */
  public static List<Campaign> all(Database database, Services services) {
    return select(database, services, " ORDER BY issued DESC");
  }

  /** The campaign as it is now. */
  public static Campaign reopen(Campaign campaign) {
    return campaign.read(sql -> current(sql, campaign));
  }

  public static Campaign open(Database database, String name, Services services) {
    Campaign campaign =
        select(database, services, " WHERE name = ?", CampaignNames.normal(name)).stream()
            .findFirst()
            .orElseThrow(
                () ->
                    Problem.of(
                        "There is no campaign \"%s\". The project has: [%s].",
                        "キャンペーン「%s」はありません。プロジェクトにあるもの: [%s]。",
                        name,
                        String.join(", ", names(database))));
    Optional<Problem> fault = campaign.fault();
    if (fault.isPresent()) {
      throw fault.get();
    }
    return campaign;
  }

  /** The campaign as a transaction finds it. Others may have changed it since it was opened. */
  public static Campaign current(Sql sql, Campaign opened) throws SQLException {
    return sql.first(
            SELECT + " WHERE id = ?",
            row ->
                from(row, sql, opened.database(), opened.form(), opened.types(), opened.viewer()),
            opened.id())
        .orElseThrow();
  }

  public static Guideline guideline(Campaign campaign, int version) {
    return campaign
        .read(
            sql ->
                sql.first(
                    "SELECT english, japanese FROM guideline WHERE campaign = ? AND version = ?",
                    row -> new Guideline(row.getString(1), row.getString(2)),
                    campaign.id(),
                    version))
        .orElseThrow(
            () ->
                Problem.of(
                    "%s has guideline versions 1 to %d.",
                    "%s のガイドラインは第 1 版から第 %d 版までです。", campaign.name(), campaign.guideline()));
  }

  private static List<Campaign> select(
      Database database, Services services, String clause, @Nullable Object... values) {
    var types = FormTypes.installed(services);
    Optional<String> member = database.restrictedTo();
    return database.read(
        sql ->
            sql.list(
                SELECT + clause,
                row -> from(row, sql, database, Forms.parse(row.getString(3)), types, member),
                values));
  }

  private static Campaign from(
      ResultSet row,
      Sql sql,
      Database database,
      Form form,
      FormTypes types,
      Optional<String> member)
      throws SQLException {
    return new Campaign(
        database,
        row.getString(1),
        row.getString(2),
        form,
        types,
        row.getInt(4),
        row.getInt(5),
        row.getBoolean(6),
        annotators(sql, row.getString(1)),
        Optional.of(row.getString(7)).filter(holder -> !holder.isEmpty()).or(() -> member));
  }

  private static List<Annotator> annotators(Sql sql, String campaign) throws SQLException {
    return sql.list(
        "SELECT name, retired FROM annotator WHERE campaign = ? ORDER BY place",
        row -> new Annotator(row.getString(1), row.getBoolean(2)),
        campaign);
  }
}
