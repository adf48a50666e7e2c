package org.ajimi.dictionary.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.ingredients.IngredientVocabulary;
import org.ajimi.project.Project;
import org.ajimi.text.KanaNormaliser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SynonymLookupTest {
  @Test
  void theCachedTableFindsWhatTheVocabularyFinds(@TempDir Path folder) {
    DictionaryKind kind = DictionaryKind.INGREDIENTS;
    DictionarySnapshot starter = kind.starter();
    var vocabulary = new IngredientVocabulary(starter);
    List<String> names = new ArrayList<>(starter.names());
    Collections.shuffle(names, new Random(1));
    try (Project project = Project.openOrCreate(folder)) {
      new SynonymLookup(project, kind, kind.starterText());
      var cached = new SynonymLookup(project, kind, kind.starterText());
      int unlisted = 0;
      for (String name : names.subList(0, 300)) {
        for (String typed :
            List.of(
                name,
                name + "s",
                KanaNormaliser.katakana(name),
                starter.reading(name).orElse(name),
                name.replace('鶏', '鳥'))) {
          Optional<String> found = vocabulary.find(typed);
          if (found.isPresent()) {
            assertEquals(found, cached.names(typed).stream().findFirst(), typed);
            assertTrue(cached.names(typed).containsAll(starter.group(found.get())), typed);
            unlisted += starter.contains(typed) ? 0 : 1;
          }
        }
      }

      assertTrue(unlisted > 100);
      assertEquals(List.of(), cached.names("時刻表"));
    }
  }
}
