package org.ajimi.dictionary.commands;

import org.ajimi.cli.Terminal;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.Edit;
import org.ajimi.dictionary.Vocabulary;

/** A command that makes one edit. */
abstract class EditCommand extends DictionaryCommand {
  EditCommand(DictionaryKind kind) {
    super(kind);
  }

  abstract Edit edit(Vocabulary present);

  @Override
  protected final void run(DictionaryFile dictionary, Terminal terminal) {
    report(dictionary.apply(edit(dictionary.read())), terminal);
  }
}
