package org.ajimi.ui;

/** The ids of the commands that views handle or run. Their keys are in the application model. */
public final class Commands {
  public static final String UNDO = "org.ajimi.command.undo";
  public static final String REDO = "org.ajimi.command.redo";
  public static final String SAVE = "org.ajimi.command.save";
  public static final String COPY = "org.ajimi.command.copy";
  public static final String WRITE = "org.ajimi.command.write";

  public static final String IMPORT = "org.ajimi.command.import";
  public static final String PACKAGE = "org.ajimi.command.package";
  public static final String CONNECT = "org.ajimi.command.connect";
  public static final String LANGUAGE = "org.ajimi.command.language";
  public static final String MANUAL = "org.ajimi.command.manual";
  public static final String SHORTCUTS = "org.ajimi.command.shortcuts";

  private Commands() {}
}
