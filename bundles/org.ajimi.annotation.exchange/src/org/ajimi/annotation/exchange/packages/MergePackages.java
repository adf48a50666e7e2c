package org.ajimi.annotation.exchange.packages;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.AnswerHistory;
import org.ajimi.annotation.AnswerTable;
import org.ajimi.annotation.AssignmentTable;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.exchange.packages.MergeResult.Conflict;
import org.ajimi.annotation.exchange.packages.MergeResult.MergedFile;
import org.ajimi.annotation.exchange.packages.MergeResult.Refused;
import org.ajimi.annotation.exchange.packages.PackageHeader.Kind;
import org.ajimi.annotation.setup.CampaignTeam;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.project.Database;

/**
 * Takes returned packages into the lead's campaign, each one whole or not at all. It only adds
 * answers, which are known by their content, so neither order nor repetition matters.
 */
public final class MergePackages {
  private final Campaign campaign;
  private final IncomingAnswerCheck answerCheck;

  private MergePackages(Campaign campaign) {
    this.campaign = campaign;
    answerCheck = new IncomingAnswerCheck(campaign);
  }

  public static MergeResult run(Campaign campaign, List<Path> files, Progress progress) {
    var merge = new MergePackages(campaign);
    List<MergedFile> mergedFiles = new ArrayList<>();
    List<Refused> refused = new ArrayList<>();
    for (Path file : files) {
      try {
        mergedFiles.add(
            PackageReader.use(file, Kind.ANSWERS, progress, reader -> merge.take(file, reader)));
      } catch (Problem e) {
        refused.add(new Refused(file, Problem.describe(e)));
      }
    }
    return new MergeResult(mergedFiles, refused, merge.conflicts());
  }

  private MergedFile take(Path file, PackageReader reader) {
    checkSender(reader.packageHeader());
    String sender = reader.packageHeader().annotator();
    List<Answer> sent = reader.answers();
    sent.forEach(answerCheck::check);
    Optional<String> known =
        Campaigns.reopen(campaign).findAnnotator(sender).map(Campaign.Annotator::name);
    String annotator = known.orElse(sender);
    Database database = campaign.database();
    List<Answer> answers =
        annotator.equals(sender)
            ? sent
            : Answer.respelt(
                sent, annotator, database.read(sql -> AnswerTable.by(sql, campaign, annotator)));
    if (known.isEmpty()) {
      CampaignTeam.addAgain(
          campaign,
          annotator,
          answers.stream().map(answer -> answer.answerKey().item()).collect(Collectors.toSet()));
    }
    Set<String> moved = new HashSet<>();
    answers.forEach(answer -> moved.add(answer.answerKey().item()));
    database
        .read(sql -> AssignmentTable.queue(sql, campaign.id(), annotator))
        .forEach(moved::remove);
    int added =
        database.write(sql -> AnswerTable.addMissing(sql, campaign.id(), annotator, answers));
    return new MergedFile(file, annotator, answers.size(), added, moved.size(), known.isEmpty());
  }

  /** A restored project may lack the sender, and then knows them by their token alone. */
  private void checkSender(PackageHeader packageHeader) {
    if (!packageHeader.campaign().equals(campaign.id())) {
      throw packageHeader.name().equals(campaign.name())
          ? Problem.of(
              "the package is from another campaign that is also called %s.",
              "このパッケージは、同じ名前（%s）の別のキャンペーンのものです。", campaign.name())
          : Problem.of(
              "the package is from another campaign, %s.",
              "このパッケージは別のキャンペーン（%s）のものです。", packageHeader.name());
    }
    String name = packageHeader.annotator();
    String listed = campaign.read(sql -> PackageHeader.token(sql, campaign.id(), name));
    String expected =
        listed.isEmpty()
            ? campaign.read(sql -> CampaignTeam.tokenFor(sql, campaign.id(), name))
            : listed;
    if (packageHeader.token().equals(expected)) {
      return;
    }
    throw listed.isEmpty()
        ? Problem.of(
            "%s is not an annotator here. If they were added after the backup that this project comes from, add them again and send them a new package. They open it and send their answers back once more.",
            "%s はこのキャンペーンの作業者ではありません。復元したバックアップより後に追加した人なら、もう一度追加して新しいパッケージを送り、それを開いてから回答を返送し直してもらってください。",
            name)
        : Problem.of(
            "its token is not one that this campaign gave to %s. Send them a new package. They open it and send their answers back once more.",
            "トークンが、このキャンペーンで %s に発行したものと違います。新しいパッケージを送り、それを開いてから回答を返送し直してもらってください。", name);
  }

  private List<Conflict> conflicts() {
    List<Conflict> conflicts = new ArrayList<>();
    AnswerHistory.byKey(campaign.read(sql -> AnswerTable.all(sql, campaign)))
        .forEach(
            (answerKey, history) -> {
              if (history.isConflicted(campaign)) {
                String item = answerCheck.names().get(answerKey.item());
                conflicts.add(
                    new Conflict(
                        item,
                        answerKey.annotator(),
                        answerKey.question(),
                        history.headLabels(campaign)));
              }
            });
    conflicts.sort(
        Comparator.comparing(Conflict::item)
            .thenComparing(Conflict::annotator)
            .thenComparing(Conflict::question));
    return conflicts;
  }
}
