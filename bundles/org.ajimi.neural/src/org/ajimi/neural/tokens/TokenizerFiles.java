package org.ajimi.neural.tokens;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.neural.files.JsonFile;
import org.ajimi.tables.Json;

/** A tokenizer to and from the files that transformers keeps beside a model. */
final class TokenizerFiles {
  private static final String WHOLE = "tokenizer.json";
  private static final String SETTINGS = "tokenizer_config.json";

  private TokenizerFiles() {}

  static Definition read(Path folder) {
    ObjectNode settings = JsonFile.readIfPresent(folder.resolve(SETTINGS));
    ObjectNode json = JsonFile.read(folder.resolve(WHOLE));
    return Definition.of(Segmenter.NONE, json, Vocabulary.of(json), settings);
  }

  static void write(Definition definition, Path folder) {
    Folders.create(folder);
    ObjectNode settings = Json.object().put("tokenizer_class", "PreTrainedTokenizerFast");
    definition
        .roles()
        .forEach((role, piece) -> role.keys().forEach(key -> settings.put(key, piece)));
    byte[] json = Json.bytes(definition.published());
    AtomicFile.write(folder.resolve(WHOLE), out -> out.write(json));
    JsonFile.write(folder.resolve(SETTINGS), settings);
  }
}
