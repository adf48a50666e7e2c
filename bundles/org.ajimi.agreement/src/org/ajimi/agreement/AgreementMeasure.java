package org.ajimi.agreement;

import org.ajimi.core.KeyedEnum;
import org.ajimi.core.Language;

/** The coefficients of a report, in the order in which they are shown. */
public enum AgreementMeasure implements KeyedEnum {
  COHEN_KAPPA("Cohen's kappa", "Cohen の κ"),
  LINEAR_KAPPA("Kappa, linear weights", "線形重み付き κ"),
  QUADRATIC_KAPPA("Kappa, quadratic weights", "二次重み付き κ"),
  FLEISS_KAPPA("Fleiss' kappa", "Fleiss の κ"),
  ALPHA_NOMINAL("Krippendorff's alpha, nominal", "Krippendorff の α (名義)"),
  ALPHA_ORDINAL("Krippendorff's alpha, ordinal", "Krippendorff の α (順序)"),
  ALPHA_INTERVAL("Krippendorff's alpha, interval", "Krippendorff の α (間隔)"),
  GWET_AC1("Gwet's AC1", "Gwet の AC1");

  private final String english;
  private final String japanese;

  AgreementMeasure(String english, String japanese) {
    this.english = english;
    this.japanese = japanese;
  }

  /** The name in the current language. */
  public String title() {
    return Language.current().pick(english, japanese);
  }
}
