package org.ajimi.corpus;

import static org.ajimi.core.Language.say;

/** Why a photo gives no picture. The message does not name the file. */
public final class BadPhoto extends Exception {
  private static final long serialVersionUID = 1;

  /** The kinds that reports tell apart. */
  public enum Kind {
    MISSING,
    BROKEN,
    HUGE
  }

  private final Kind kind;

  private BadPhoto(Kind kind, String message) {
    super(message, null, false, false);
    this.kind = kind;
  }

  static BadPhoto missing() {
    return new BadPhoto(Kind.MISSING, say("the photo is missing.", "写真が見つかりません。"));
  }

  static BadPhoto broken(String cause) {
    return new BadPhoto(Kind.BROKEN, say("the photo cannot be read: %s", "写真を読み込めません: %s", cause));
  }

  static BadPhoto huge(String limit) {
    return new BadPhoto(
        Kind.HUGE, say("the photo is too large: the limit is %s.", "写真が大きすぎます。上限は %sです。", limit));
  }

  public Kind kind() {
    return kind;
  }

  public String reason() {
    return String.valueOf(getMessage());
  }
}
