package org.ajimi.core;

import java.util.Locale;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** An enum whose constants stand in files and commands under their names in lower case. */
public interface KeyedEnum {
  @NonNullByDefault({}) // As in Enum, which implements it.
  String name();

  default String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
