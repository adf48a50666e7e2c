package org.ajimi.dictionary.commands;

import java.util.ArrayList;
import java.util.List;
import org.ajimi.cli.CliCommand;
import org.ajimi.core.Problem;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionarySnapshot;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Forgets names and rejections. */
public abstract class RemoveCommand extends EditCommand {

  @Parameters(
      arity = "0..*",
      paramLabel = "NAME",
      description = {"The names.", "名前。"})
  List<String> names = new ArrayList<>();

  @Option(
      names = "--all",
      description = {"Empty the dictionary. This can be undone too.", "辞書を空にします。これも取り消せます。"})
  boolean all;

  @Override
  DictionaryEdit edit(DictionarySnapshot present) {
    if (all != names.isEmpty()) {
      throw Problem.of("Give either names or --all.", "名前か --all のどちらかを指定してください。");
    }
    DictionaryEdit edit = all ? DictionaryEdit.clear() : DictionaryEdit.remove(names);
    for (String name : names) {
      if (present.contains(name) || present.isRejected(name)) {
        continue;
      }
      if (!present.hierarchy().isKind(name)) {
        throw Problem.of("\"%s\" is not in the dictionary.", "「%s」は辞書にありません。", name);
      }
      edit = edit.and(DictionaryEdit.dissolve(name));
    }
    return edit;
  }

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=dishes remove")
  @Command(
      description = {"Forgets dish names, or their rejections.", "料理名や、その却下を削除します。"},
      footer = "  ajimi dishes remove ソーメン")
  public static final class Dishes extends RemoveCommand {}

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients remove")
  @Command(
      description = {"Forgets ingredient names, or their rejections.", "材料名や、その却下を削除します。"},
      footer = "  ajimi ingredients remove 玉葱")
  public static final class Ingredients extends RemoveCommand {}
}
