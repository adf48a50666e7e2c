package org.ajimi.dictionary.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.core.Problem;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionarySnapshot;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Accepts names, and gives them canonical forms, broader terms and readings. */
public abstract class AddCommand extends EditCommand {

  @Parameters(
      arity = "1..*",
      paramLabel = "NAME",
      description = {"The names.", "名前。"})
  List<String> names = new ArrayList<>();

  @Option(
      names = "--canonical",
      paramLabel = "NAME",
      description = {
        "Their canonical form. A variant named as its own becomes that of its group.",
        "代表表記。別表記に自分自身を指定すると、それがグループの代表表記になります。"
      })
  String canonical = "";

  @Option(
      names = "--detach",
      description = {
        "Take them out of their groups, as names of their own.",
        "グループから外し、独立した名前にします。"
      })
  boolean detach;

  @Option(
      names = {"--broader", "--kind"},
      paramLabel = "NAME",
      description = {
        "What they are a kind of. An empty text takes it away.",
        "上位語（種類）。空の文字列で外します。"
      })
  Optional<String> broader = Optional.empty();

  @Option(
      names = "--reading",
      paramLabel = "KANA",
      description = {
        "How the one name is read. An empty text takes it away.",
        "名前（1 つ）の読み。空の文字列で消します。"
      })
  Optional<String> reading = Optional.empty();

  @Override
  DictionaryEdit edit(DictionarySnapshot present) {
    if (reading.isPresent() && names.size() > 1) {
      throw Problem.of("Give --reading with one name.", "--reading には名前を 1 つだけ指定してください。");
    }
    List<DictionaryEdit> edits = new ArrayList<>();
    broader.ifPresent(term -> edits.add(DictionaryEdit.setBroader(names, term)));
    reading.ifPresent(kana -> edits.add(DictionaryEdit.setReading(names.get(0), kana)));
    boolean known =
        names.stream().allMatch(name -> present.contains(name) || present.hierarchy().isKind(name));
    if (edits.isEmpty() || !known || detach || !canonical.isEmpty()) {
      edits.add(0, naming());
    }
    return edits.stream().reduce(DictionaryEdit::and).orElseThrow();
  }

  private DictionaryEdit naming() {
    if (detach && !canonical.isEmpty()) {
      throw Problem.of(
          "Give either --canonical or --detach.", "--canonical と --detach は同時に指定できません。");
    }
    if (canonical.isEmpty()) {
      return detach ? DictionaryEdit.detach(names) : DictionaryEdit.accept(names);
    }
    return names.equals(List.of(canonical))
        ? DictionaryEdit.makeCanonical(canonical)
        : DictionaryEdit.makeVariants(names, canonical);
  }

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=dishes add")
  @Command(
      description = {
        "Accepts dish names, or makes them variants of a canonical form.",
        "料理名を登録するか、代表表記の別表記にします。"
      },
      footer = "  ajimi dishes add そうめん ソーメン --canonical 素麺")
  public static final class Dishes extends AddCommand {}

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients add")
  @Command(
      description = {
        "Accepts ingredient names, or makes them variants of a canonical form.",
        "材料名を登録するか、代表表記の別表記にします。"
      },
      footer = "  ajimi ingredients add たまねぎ 玉葱 --canonical 玉ねぎ")
  public static final class Ingredients extends AddCommand {}
}
