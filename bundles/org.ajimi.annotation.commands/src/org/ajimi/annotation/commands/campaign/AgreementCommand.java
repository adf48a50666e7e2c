package org.ajimi.annotation.commands.campaign;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.ajimi.agreement.AgreementReport;
import org.ajimi.agreement.LabelTableReader;
import org.ajimi.agreement.QuestionLabels;
import org.ajimi.annotation.exchange.tools.ToolExportLabels;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.core.Problem;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=agreement")
@Command(
    description = {
      "Measures agreement in a table of labels. Needs no project.",
      "ラベルの表から一致度を測ります。プロジェクトは不要です。"
    },
    footer = "  ajimi agreement labels.csv --order exact,partial,distinct")
public final class AgreementCommand extends CliCommand {
  @Parameters(
      paramLabel = "FILE",
      description = {
        "Rows of item, annotator and label; one column per annotator; or an export of Label Studio or doccano.",
        "item・annotator・label の行、作業者ごとの列、または Label Studio か doccano のエクスポート。"
      })
  Path file = Path.of("");

  @Option(
      names = "--order",
      paramLabel = "A,B,C",
      split = "[,、，]",
      hideParamSyntax = true,
      description = {
        "The labels in order, for weighted and ordinal measures.",
        "ラベルの順序。重み付きと順序の指標に使います。"
      })
  List<String> order = new ArrayList<>();

  @Option(
      names = "--by",
      paramLabel = "COLUMN",
      description = {"Give one report for each value of this column.", "この列の値ごとに結果を出します。"})
  Optional<String> by = Optional.empty();

  @Option(
      names = {"-p", "--project"},
      hidden = true)
  Optional<Path> unusedProject = Optional.empty();

  @Override
  protected void run(Terminal terminal) {
    Map<String, QuestionLabels> tables =
        ToolExportLabels.read(file, terminal.progress())
            .orElseGet(
                () ->
                    LabelTableReader.read(
                        file, by.isPresent() ? by.get() : null, order, terminal.progress()));
    ObjectNode json = Json.object();
    var text = new StringJoiner("\n\n");
    boolean single = by.isEmpty() && tables.size() == 1;
    tables.forEach(
        (name, ratings) -> {
          AgreementReport report = report(ratings);
          if (single) {
            json.setAll(report.toJson());
          } else {
            json.set(name, report.toJson());
          }
          if (!terminal.wantsJson()) {
            text.add((single ? "" : "== " + name + "\n") + report.toText().stripTrailing());
          }
        });
    terminal.result(json, text.toString());
  }

  private AgreementReport report(QuestionLabels ratings) {
    try {
      return AgreementReport.of(ratings, order);
    } catch (Problem e) {
      throw e.in(file);
    }
  }
}
