package org.ajimi.evaluation.checks;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ajimi.core.KeyedService;
import org.osgi.service.component.annotations.Component;

/** Passes a title that is decorated with a symbol. */
@Component(service = TitleCheck.class)
public final class SymbolCheck extends KeyedService.Named implements TitleCheck {
  /** Emoji and the like, and the punctuation that decorates. Commas and brackets do not. */
  private static final Pattern SYMBOL = Pattern.compile("[\\p{So}!！*＊♯#＃~～〜‼⁉]");

  /** Marks between numbers, as in 2〜3人分, and units are not decoration. */
  private static final Pattern QUANTITY = Pattern.compile("(?<=\\p{Nd})[~～〜](?=\\p{Nd})|[℃°]");

  public SymbolCheck() {
    super("symbols", "Uses symbols", "記号あり", 4);
  }

  @Override
  public boolean comparesRuns() {
    return false;
  }

  @Override
  public CheckResult check(AnalysedTitle title) {
    String found =
        SYMBOL
            .matcher(QUANTITY.matcher(title.text()).replaceAll(""))
            .results()
            .map(MatchResult::group)
            .distinct()
            .collect(Collectors.joining());
    return CheckResult.of(!found.isEmpty(), found);
  }
}
