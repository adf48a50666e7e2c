package org.ajimi.purge;

import java.util.List;
import org.ajimi.corpus.Corpus;
import org.ajimi.project.Project;
import org.ajimi.project.ProjectErasure;

/**
 * What a project's databases hold that a purge takes.
 *
 * @param campaigns those that have not been purged
 * @param annotators everyone who may have been sent a package from here
 * @param onLeadsServer whether the campaigns are on a server that only its lead may purge
 */
public record PurgeableContent(
    int recipes,
    List<String> campaigns,
    long notes,
    List<String> annotators,
    boolean onLeadsServer) {
  static PurgeableContent of(Project project) {
    int recipes =
        new ProjectErasure(project).hasCorpus() ? new Corpus(project).version().size() : 0;
    if (project.work().restrictedTo().isPresent()) {
      return new PurgeableContent(recipes, List.of(), 0, List.of(), true);
    }
    return project
        .work()
        .read(
            sql ->
                new PurgeableContent(
                    recipes,
                    sql.texts("SELECT name FROM campaign WHERE NOT purged ORDER BY name"),
                    sql.number("SELECT COUNT(*) FROM answer WHERE note <> ''")
                        + sql.number("SELECT COUNT(*) FROM decision WHERE note <> ''"),
                    sql.texts(
                        "SELECT DISTINCT a.name FROM annotator a JOIN campaign c ON c.id = a.campaign"
                            + " WHERE c.holder = '' ORDER BY a.name"),
                    false));
  }

  boolean isEmpty() {
    return recipes == 0 && campaigns.isEmpty() && notes == 0;
  }
}
