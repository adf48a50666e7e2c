package org.ajimi.picking.commands;

import static org.ajimi.core.Language.say;
import static org.ajimi.picking.PickResult.listed;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.cli.TextTable;
import org.ajimi.core.Problem;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.picking.IngredientPicker;
import org.ajimi.picking.PickResult;
import org.ajimi.picking.PickRule;
import org.ajimi.picking.PickVerdict;
import org.ajimi.picking.Proposal;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients pick")
@Command(
    description = {
      "Proposes dishes for the ingredients at hand, and picks those that go together.",
      "手元の材料で作れる料理を提案し、相性のよい材料を選びます。"
    },
    footer = "  ajimi ingredients pick じゃがいも、人参、たまねぎ、牛肉、醤油、バナナ")
public final class PickCommand extends ProjectCommand {
  private static final int MOST_PROPOSALS = 50;
  private static final List<String> VERDICTS = List.of("typed", "name", "kept", "fit", "reason");
  private static final List<String> RECIPES = List.of("id", "title", "cosine", "missing");

  @Parameters(
      paramLabel = "NAME",
      arity = "1..*",
      description = {
        "Ingredients in any spelling. One argument may hold several, between commas.",
        "材料。表記は自由で、コンマで区切ってまとめても構いません。"
      })
  List<String> words = new ArrayList<>();

  @Mixin RuleOptions options = new RuleOptions();
  private int nearest = 5;
  private int proposals = IngredientPicker.PROPOSALS;

  @Option(
      names = "--nearest",
      order = 110,
      paramLabel = "N",
      description = {
        "How many of the nearest recipes to show. The default is 5.",
        "表示する近いレシピの数。既定は 5 です。"
      })
  void setNearest(int count) {
    if (count < 0 || count > PickRule.Nearest.MOST) {
      throw Problem.of(
          "show from 0 to %,d recipes.", "表示するレシピは 0〜%,d 件にしてください。", PickRule.Nearest.MOST);
    }
    nearest = count;
  }

  @Option(
      names = "--proposals",
      order = 105,
      paramLabel = "N",
      description = {
        "How many dishes to propose at most. The default is 5.",
        "提案する料理の数の上限。既定は 5 です。"
      })
  void setProposals(int count) {
    if (count < 0 || count > MOST_PROPOSALS) {
      throw Problem.of("propose from 0 to %d dishes.", "提案する料理は 0〜%d 件にしてください。", MOST_PROPOSALS);
    }
    proposals = count;
  }

  @Override
  protected void run(Project project, Terminal terminal) {
    IngredientPicker picker = IngredientPicker.open(project, terminal.progress());
    PickResult result = picker.pick(String.join(",", words), options.rule(), nearest, proposals);
    List<ObjectNode> verdicts = result.verdicts().stream().map(PickCommand::row).toList();
    List<Recipe> found = result.recipes(new Corpus(project));
    List<ObjectNode> recipes =
        IntStream.range(0, found.size())
            .mapToObj(i -> row(found.get(i), result.nearest().get(i)))
            .toList();
    List<Recipe> proposed = result.proposedRecipes(new Corpus(project));
    ObjectNode json = Json.object();
    ArrayNode dishes = json.putArray("proposals");
    var text = new StringBuilder();
    for (int i = 0; i < proposed.size(); i++) {
      dishes.add(row(proposed.get(i), result.proposals().get(i)));
      text.append(paragraph(i + 1, proposed.get(i), result.proposals().get(i)));
    }
    result.picked().forEach(json.putArray("picked")::add);
    result.dropped().forEach(json.putArray("dropped")::add);
    result.unknown().stream().map(PickVerdict::typed).forEach(json.putArray("unknown")::add);
    json.putArray("ingredients").addAll(verdicts);
    json.putArray("nearest").addAll(recipes);
    terminal.result(
        json,
        text
            + say(
                "Picked: %s%nDropped: %s%n%n%s%n%n%s",
                "使う材料: %s%n外す材料: %s%n%n%s%n%n%s",
                listed(result.picked()),
                listed(result.dropped()),
                table(VERDICTS, verdicts),
                table(RECIPES, recipes)));
    if (terminal.wantsJson()) {
      result.unknown().forEach(word -> terminal.message(word.typed() + ": " + word.reason()));
    }
    if (result.known().isEmpty() && proposed.isEmpty()) {
      terminal.fail();
    }
  }

  private static String paragraph(int rank, Recipe recipe, Proposal proposal) {
    return "%d. %s (%s)%n%s%n"
        .formatted(rank, recipe.title(), recipe.id(), proposal.description().indent(3));
  }

  private static ObjectNode row(Recipe recipe, Proposal proposal) {
    ObjectNode row = Json.object().put("id", recipe.id()).put("title", recipe.title());
    row.putNull("dish");
    proposal.dish().ifPresent(dish -> row.put("dish", dish));
    proposal.uses().forEach(row.putArray("uses")::add);
    ArrayNode substitutes = row.putArray("substitutes");
    proposal
        .substitutes()
        .forEach(it -> substitutes.addObject().put("typed", it.typed()).put("for", it.asked()));
    proposal.missing().forEach(row.putArray("missing")::add);
    proposal.optional().forEach(row.putArray("optional")::add);
    proposal.staples().forEach(row.putArray("staples")::add);
    return row;
  }

  private static String table(List<String> columns, List<ObjectNode> rows) {
    return rows.isEmpty() ? "" : TextTable.of(new Sheet("", columns, rows::forEach));
  }

  private static ObjectNode row(PickVerdict verdict) {
    ObjectNode row = Json.object().put("typed", verdict.typed()).put("kept", verdict.kept());
    List.of("name", "fit", "recipes", "votes", "suggestion").forEach(row::putNull);
    if (verdict instanceof PickVerdict.Known known) {
      row.put("name", known.name()).put("recipes", known.recipes()).put("votes", known.votes());
      known.fit().ifPresent(fit -> row.put("fit", fit));
    } else if (verdict instanceof PickVerdict.Unknown unknown) {
      unknown.suggestion().ifPresent(name -> row.put("suggestion", name));
    }
    return row.put("reason", verdict.reason());
  }

  private static ObjectNode row(Recipe recipe, PickResult.NearRecipe near) {
    ObjectNode row = Json.object().put("id", recipe.id()).put("title", recipe.title());
    row.put("cosine", near.cosine());
    near.shared().forEach(row.putArray("shared")::add);
    near.missing().forEach(row.putArray("missing")::add);
    return row;
  }
}
