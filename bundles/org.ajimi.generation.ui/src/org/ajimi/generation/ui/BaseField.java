package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.Stream;
import org.ajimi.generation.runs.Architecture;
import org.ajimi.generation.runs.Design;
import org.ajimi.generation.runs.Plan;
import org.ajimi.neural.seq.Records;
import org.ajimi.ui.widgets.Accessibility;
import org.ajimi.ui.widgets.Choosers;
import org.ajimi.ui.widgets.Fields;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.Typed;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/** A pretrained base, by a name that it suggests or by a folder. */
final class BaseField {
  private final Combo combo;
  private List<String> suggested = List.of();

  BaseField(Fields fields, Kit kit, String label) {
    Composite pair = Kit.wide(kit.row(fields.line(label), 2));
    combo = Kit.wide(new Combo(pair, SWT.DROP_DOWN));
    combo.setToolTipText(say("A name on Hugging Face, or a folder", "Hugging Face での名前、またはフォルダー"));
    Accessibility.name(combo, () -> label);
    kit.button(
        pair,
        say("Folder…", "フォルダー…"),
        () ->
            Choosers.folder(pair.getShell(), label)
                .ifPresent(folder -> combo.setText(folder.toString())));
  }

  /** Follows the preset, unless the user has entered a base of their own. */
  void suggest(Design preset) {
    Architecture network = preset.architecture();
    List<String> next =
        Stream.of(preset.base(), network.usualBase(), network.publishedBase()).distinct().toList();
    if (!next.equals(suggested)) {
      String entered = combo.getText();
      boolean own = !entered.isBlank() && !suggested.contains(entered);
      suggested = next;
      combo.setItems(next.toArray(new String[0]));
      combo.setText(own ? entered : preset.base());
    }
    Stream.of(combo.getParent().getChildren())
        .forEach(control -> control.setEnabled(preset.hasBase()));
  }

  /** The plan with this base, if it is one that starts from a base. */
  Plan in(Plan plan) {
    if (!plan.design().hasBase()) {
      return plan;
    }
    ObjectNode json = Records.json(plan);
    Typed.path(combo.getText())
        .ifPresent(base -> json.withObject("/design").put("base", base.toString()));
    return Records.of(json, Plan.class);
  }
}
