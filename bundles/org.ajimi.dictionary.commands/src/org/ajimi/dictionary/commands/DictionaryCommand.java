package org.ajimi.dictionary.commands;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.Objects;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.dictionary.DictionaryChange;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.StarterOffer;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command that exists once for each dictionary. The first word of its name tells which. */
public abstract class DictionaryCommand extends ProjectCommand {
  @Spec @Nullable CommandSpec command;

  @Override
  protected final void run(Project project, Terminal terminal) {
    // The parser's name for it is, for example, "ajimi dishes add".
    String word = Objects.requireNonNull(command).name().split(" ")[1];
    var kind = DictionaryKind.valueOf(word.toUpperCase(Locale.ROOT));
    var dictionary = new DictionaryFile(project, kind);
    run(dictionary, terminal);
    StarterOffer.reminder(kind, dictionary.read()).ifPresent(terminal::message);
  }

  protected abstract void run(DictionaryFile dictionary, Terminal terminal);

  /** Gives what an edit did as the command's result. */
  public static void report(DictionaryFile.Revision revision, Terminal terminal) {
    terminal.result(json(revision), text(revision));
  }

  static ObjectNode json(DictionaryFile.Revision revision) {
    return Json.object()
        .put("edit", revision.change().label())
        .put("added", revision.change().added().size())
        .put("removed", revision.change().removed().size())
        .put("names", revision.after().names().size())
        .put("version", revision.after().version());
  }

  static String text(DictionaryFile.Revision revision) {
    DictionaryChange change = revision.change();
    return change.isEmpty()
        ? say("Nothing changed.", "変更はありません。")
        : say(
            "%s: %,d lines added, %,d removed. The dictionary has %,d names.",
            "%s: %,d 行を追加、%,d 行を削除。辞書の名前は %,d 件です。",
            change.label(),
            change.added().size(),
            change.removed().size(),
            revision.after().names().size());
  }
}
