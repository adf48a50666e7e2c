package org.ajimi.annotation.exchange.packages;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.ajimi.annotation.Guideline;
import org.ajimi.project.Sql;
import org.ajimi.tables.Json;

/**
 * A campaign's form, guidelines and state, as an annotator's package holds them.
 *
 * @param guidelines every version, from the first to the current
 * @param issued when it was packed, in milliseconds since the epoch, and later than any before it
 * @param history that time for each of the annotator's packages up to this one; empty from a
 *     release that kept none
 */
record PackedCampaign(
    String form,
    List<Guideline> guidelines,
    int requeuedBefore,
    boolean retired,
    long issued,
    List<Long> history) {

  /** Records one more package for the annotator. */
  static PackedCampaign issue(Sql sql, PackageHeader to, long now) throws SQLException {
    var packages = new IssuedPackages(sql, to);
    long issued = packages.times().stream().map(time -> time + 1).reduce(now, Math::max);
    packages.add(List.of(issued));
    List<Long> history = packages.times();
    List<Guideline> guidelines =
        sql.list(
            "SELECT english, japanese FROM guideline WHERE campaign = ? ORDER BY version",
            row -> new Guideline(row.getString(1), row.getString(2)),
            to.campaign());
    return sql.first(
            "SELECT c.form, c.requeued_before, a.retired FROM campaign c"
                + " JOIN annotator a ON a.campaign = c.id WHERE c.id = ? AND a.name = ?",
            row ->
                new PackedCampaign(
                    row.getString(1),
                    guidelines,
                    row.getInt(2),
                    row.getBoolean(3),
                    issued,
                    history),
            to.campaign(),
            to.annotator())
        .orElseThrow();
  }

  ObjectNode json() {
    ObjectNode json = Json.object().put("issued", issued).put("retired", retired);
    json.put("requeued_before", requeuedBefore).put("form", form);
    history.forEach(json.putArray("history")::add);
    ArrayNode versions = json.putArray("guidelines");
    guidelines.forEach(
        it -> versions.addObject().put("english", it.english()).put("japanese", it.japanese()));
    return json;
  }

  static PackedCampaign read(PackageFields fields) {
    List<Guideline> guidelines = new ArrayList<>();
    for (JsonNode json : fields.array("guidelines")) {
      var version = new PackageFields(json);
      guidelines.add(new Guideline(version.text("english"), version.text("japanese")));
    }
    if (fields.count("requeued_before") > guidelines.size()) {
      throw CheckedZip.damaged("guidelines");
    }

    List<Long> history = new ArrayList<>();
    fields.json().path("history").forEach(time -> history.add(time.asLong()));
    return new PackedCampaign(
        fields.text("form"),
        guidelines,
        fields.count("requeued_before"),
        fields.flag("retired"),
        fields.millis("issued"),
        history);
  }
}
