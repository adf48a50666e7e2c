package org.ajimi.generation.runs;

import java.util.List;
import org.ajimi.core.KeyedEnum;

/**
 * The published networks. In the Share ones, encoder and decoder have the same weights. The GRU has
 * no base.
 */
public enum NetworkArchitecture implements KeyedEnum {
  BERT2BERT("BERT2BERT"),
  BERTSHARE("BERTShare"),
  ROBERTA2ROBERTA("RoBERTa2RoBERTa"),
  ROBERTASHARE("RoBERTaShare"),
  GRU("GRU");

  public static final List<NetworkArchitecture> WITH_BASE =
      List.of(BERT2BERT, BERTSHARE, ROBERTA2ROBERTA, ROBERTASHARE);

  private final String title;

  NetworkArchitecture(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  public boolean isShared() {
    return this == BERTSHARE || this == ROBERTASHARE;
  }

  public boolean isRoberta() {
    return this == ROBERTA2ROBERTA || this == ROBERTASHARE;
  }

  /** The base with which Ajimi's figures were measured. */
  public String usualBase() {
    if (this == GRU) {
      return "";
    }
    return isRoberta() ? "FacebookAI/xlm-roberta-base" : "google-bert/bert-base-multilingual-cased";
  }

  public String publishedBase() {
    if (this == GRU) {
      return "";
    }
    return isRoberta() ? "rinna/japanese-roberta-base" : "tohoku-nlp/bert-base-japanese-v2";
  }
}
