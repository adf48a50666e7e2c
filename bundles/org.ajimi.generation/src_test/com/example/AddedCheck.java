package com.example;

import java.util.function.Predicate;
import org.ajimi.evaluation.checks.AnalysedTitle;
import org.ajimi.evaluation.checks.CheckResult;
import org.ajimi.evaluation.checks.TitleCheck;

/** A check of an added bundle's. */
public record AddedCheck(String key, String title, Predicate<String> passes) implements TitleCheck {
  @Override
  public CheckResult check(AnalysedTitle analysed) {
    return CheckResult.of(passes.test(analysed.text()), "");
  }
}
