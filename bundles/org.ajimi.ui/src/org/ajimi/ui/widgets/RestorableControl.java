package org.ajimi.ui.widgets;

import java.util.List;

/**
 * A control that draws itself, and whose selection passes to the one that is built in its place.
 */
public interface RestorableControl {
  /** Numbers that say what is selected. */
  List<Integer> state();

  /** Selects as a user would, or does nothing if the state is of other content. */
  void restore(List<Integer> state);
}
