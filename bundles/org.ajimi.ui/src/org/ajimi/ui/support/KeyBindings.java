package org.ajimi.ui.support;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.commands.MCommand;
import org.eclipse.e4.ui.model.application.commands.MKeyBinding;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.jface.bindings.keys.ParseException;
import org.eclipse.jface.bindings.keys.SWTKeySupport;

/** Reads the key bindings of the application model. */
public final class KeyBindings {
  private KeyBindings() {}

  /** Each command's keys, as this system writes them, in the order of the model. */
  public static Map<MCommand, List<String>> of(MApplication model) {
    return model.getBindingTables().stream()
        .flatMap(table -> table.getBindings().stream())
        .collect(
            Collectors.groupingBy(
                MKeyBinding::getCommand,
                LinkedHashMap::new,
                Collectors.mapping(KeyBindings::label, Collectors.toList())));
  }

  private static String label(MKeyBinding binding) {
    try {
      return SWTKeySupport.getKeyFormatterForPlatform()
          .format(KeySequence.getInstance(binding.getKeySequence()));
    } catch (ParseException e) {
      throw new IllegalStateException(e);
    }
  }
}
