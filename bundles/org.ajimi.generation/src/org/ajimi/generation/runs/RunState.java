package org.ajimi.generation.runs;

import static org.ajimi.core.Language.say;

import org.ajimi.core.KeyedEnum;

/** Where a run stands. */
public enum RunState implements KeyedEnum {
  QUEUED,
  RUNNING,
  /** Cancelled or killed. It can be resumed. */
  STOPPED,
  /** It can be resumed too, once the cause is gone. */
  FAILED,
  FINISHED,
  /** Its recipes and its model are gone. Its settings, curves and scores remain. */
  PURGED;

  public String title() {
    return switch (this) {
      case QUEUED -> say("Queued", "待機中");
      case RUNNING -> say("Running", "学習中");
      case STOPPED -> say("Stopped", "中断");
      case FAILED -> say("Failed", "失敗");
      case FINISHED -> say("Finished", "完了");
      case PURGED -> say("Purged", "消去済み");
    };
  }
}
