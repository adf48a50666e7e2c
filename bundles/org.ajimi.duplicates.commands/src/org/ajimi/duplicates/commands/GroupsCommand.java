package org.ajimi.duplicates.commands;

import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.TableCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.Corpus;
import org.ajimi.detector.families.CopyFamilies;
import org.ajimi.detector.families.FamilySearch;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=duplicates groups")
@Command(
    description = {
      "Lists the families of copies: each copy, the recipe that is kept, and whether it goes.",
      "重複のグループを一覧にします。重複ごとに、残すレシピと、除くかどうかを示します。"
    },
    footer = "  ajimi duplicates groups --out groups.csv")
public final class GroupsCommand extends TableCommand {
  @Mixin DetectorOption detector = new DetectorOption();

  @Override
  protected void run(Project project, Optional<Path> file, Terminal terminal) {
    CopyFamilies families =
        FamilySearch.run(
                new Corpus(project),
                detector.read(project),
                terminal.services(),
                terminal.progress())
            .families(terminal.progress());
    families.notes().forEach(terminal::message);
    terminal.rows(families.table(), file, families.summary());
  }
}
