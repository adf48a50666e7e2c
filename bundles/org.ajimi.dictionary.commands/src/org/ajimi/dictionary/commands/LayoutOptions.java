package org.ajimi.dictionary.commands;

import java.util.LinkedHashMap;
import java.util.Map;
import org.ajimi.dictionary.DictionaryColumn;
import org.ajimi.dictionary.DictionaryLayout;
import picocli.CommandLine.Option;

/** How to read a table of names whose headers do not tell. */
public final class LayoutOptions {
  @Option(
      names = "--column",
      paramLabel = "COLUMN=FIELD",
      description = {
        "Read a column as name, canonical, broader, reading, status, other or words. Give its header; or its number, from 1, if the file has no header.",
        "列を name、canonical、broader、reading、status、other、words として読みます。見出しで、見出しのないファイルでは 1 からの番号で指定します。"
      })
  Map<String, DictionaryColumn> columns = new LinkedHashMap<>();

  @Option(
      names = "--groups",
      description = {
        "The file has no header, and each row lists one group, its canonical form first.",
        "見出しがなく、1 行が 1 グループで、先頭が代表表記のファイルです。"
      })
  boolean groups;

  public DictionaryLayout layout() {
    return new DictionaryLayout(columns, groups);
  }
}
