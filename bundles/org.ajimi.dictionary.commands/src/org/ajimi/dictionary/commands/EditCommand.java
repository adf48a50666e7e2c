package org.ajimi.dictionary.commands;

import org.ajimi.cli.Terminal;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionarySnapshot;

/** A command that makes one edit. */
abstract class EditCommand extends DictionaryCommand {

  abstract DictionaryEdit edit(DictionarySnapshot present);

  @Override
  protected final void run(DictionaryFile dictionary, Terminal terminal) {
    report(dictionary.apply(edit(dictionary.read())), terminal);
  }
}
