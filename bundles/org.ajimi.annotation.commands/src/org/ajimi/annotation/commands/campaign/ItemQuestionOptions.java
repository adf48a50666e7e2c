package org.ajimi.annotation.commands.campaign;

import picocli.CommandLine.Option;

/** The options that name one question of one item. */
final class ItemQuestionOptions {
  @Option(
      names = "--item",
      required = true,
      paramLabel = "I",
      description = {"The item.", "項目。"})
  String item = "";

  @Option(
      names = "--question",
      paramLabel = "Q",
      description = {"Where the form has several.", "質問。フォームに複数あるときに指定します。"})
  String question = "";
}
