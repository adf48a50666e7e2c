package org.ajimi.annotation.commands.campaign;

import static org.ajimi.core.Language.say;

import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.Response;
import org.ajimi.annotation.labelling.AnswerRecorder;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.model.form.Question;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=campaign answer")
@Command(
    description = {
      "Records an answer. Exit code 0 means that it is on disk.",
      "回答を記録します。終了コード 0 ならディスクに保存済みです。"
    },
    footer = "  ajimi campaign answer pilot --annotator a --item 12 --label partial")
public final class AnswerCommand extends CampaignCommand {
  @Option(
      names = "--annotator",
      required = true,
      paramLabel = "A",
      description = {"Who answers.", "回答する作業者。"})
  String annotator = "";

  @Mixin ItemQuestionOptions named = new ItemQuestionOptions();

  @ArgGroup(multiplicity = "1")
  ResponseOptions responseOptions = new ResponseOptions();

  @Option(
      names = "--reason",
      paramLabel = "R",
      description = {"One of the label's reasons.", "ラベルに用意された理由の 1 つ。"})
  String reason = "";

  @Option(
      names = "--note",
      paramLabel = "TEXT",
      description = {"A note for the lead.", "責任者へのメモ。"})
  Optional<String> note = Optional.empty();

  @Option(
      names = "--flag",
      negatable = true,
      description = {"Ask the lead to look at the item.", "責任者に確認を求めます。"})
  Optional<Boolean> flag = Optional.empty();

  static final class ResponseOptions {
    @Option(
        names = "--label",
        paramLabel = "L",
        description = {"The label.", "ラベル。"})
    String label = "";

    @Option(
        names = "--skip",
        description = {"Put the item off instead.", "項目を後回しにします。"})
    boolean skip;

    @Option(
        names = "--clear",
        description = {"Take the label back instead.", "ラベルを取り消します。"})
    boolean clear;

    @Option(
        names = "--keep",
        description = {"Change only the note or the flag.", "メモかフラグだけを変えます。"})
    boolean keep;
  }

  @Override
  protected void run(Campaign campaign, Terminal terminal) {
    var recorder = new AnswerRecorder(campaign, annotator, Clock.systemUTC());
    Question question = Forms.question(campaign.form(), named.question);
    UnaryOperator<Response> change = change(question);
    Response saved =
        recorder.respond(
            recorder.itemNamed(named.item),
            question,
            old -> withNoteAndFlag(change.apply(old)),
            Duration.ZERO);
    terminal.result(
        Json.object()
            .put("item", named.item)
            .put("annotator", recorder.annotator())
            .put("question", question.getName())
            .put("label", saved.isLabelled() ? saved.label() : null)
            .put("saved", true),
        say("Saved.", "保存しました。"));
  }

  private UnaryOperator<Response> change(Question question) {
    if (responseOptions.skip) {
      return Response::asSkipped;
    }
    if (responseOptions.clear) {
      return Response::withoutLabel;
    }
    return responseOptions.keep
        ? old -> old
        : AnswerRecorder.labelling(question, responseOptions.label, reason);
  }

  private Response withNoteAndFlag(Response response) {
    return response
        .withNote(note.orElse(response.note()))
        .withFlag(flag.orElse(response.flagged()));
  }
}
