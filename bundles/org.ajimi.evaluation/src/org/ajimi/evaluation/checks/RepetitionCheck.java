package org.ajimi.evaluation.checks;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.ajimi.core.KeyedService;
import org.ajimi.text.CharacterClasses;
import org.ajimi.text.Morpheme;
import org.osgi.service.component.annotations.Component;

/** Fails a noun, verb or adjective that comes twice, or a particle that follows itself. */
@Component(service = TitleCheck.class)
public final class RepetitionCheck extends KeyedService.Named implements TitleCheck {
  /** Doubled on purpose: ふわふわ, トロトロ and もちもち. */
  private static final Pattern MIMETIC =
      Pattern.compile(
          "[%1$sー]{1,2}|[%1$s][ゃゅょャュョっッー][%1$s]|[%1$s]{2}[ゃゅょャュョ]"
              .formatted(CharacterClasses.HIRAGANA + CharacterClasses.KATAKANA));

  public RepetitionCheck() {
    super("repetition", "No repeated word", "語の重複なし", 3);
  }

  @Override
  public boolean comparesRuns() {
    return false;
  }

  @Override
  public CheckResult check(AnalysedTitle title) {
    Set<String> seen = new HashSet<>();
    Set<String> repeated = new LinkedHashSet<>();
    String before = "";
    for (Morpheme word : title.words()) {
      String surface = word.surface();
      boolean again = surface.equals(before);
      if (isContent(word)
          ? !seen.add(surface) && !isMimetic(surface, again)
          : again && word.is("助詞")) {
        repeated.add(surface);
      }
      before = surface;
    }
    return CheckResult.failingOn(repeated);
  }

  private static boolean isMimetic(String surface, boolean doubled) {
    return MIMETIC.matcher(surface).matches() && (doubled || surface.length() == 1);
  }

  private static boolean isContent(Morpheme word) {
    return !word.isSymbol()
        && !word.is("名詞-数")
        && !word.is("名詞-接尾-助数詞")
        && (word.is("名詞") || word.is("動詞-自立") || word.is("形容詞"));
  }
}
