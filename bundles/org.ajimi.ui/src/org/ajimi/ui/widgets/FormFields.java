package org.ajimi.ui.widgets;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Labelled fields, one to a line. Each method gives back a way to read what was entered. */
public final class FormFields {
  /** The key of a field's label and hint, among its data. */
  public static final String HINT = "hint";

  private final WidgetFactory widgets;
  private final Composite grid;

  public FormFields(Composite parent, WidgetFactory widgets) {
    this.widgets = widgets;
    grid = WidgetFactory.wide(widgets.row(parent, 2));
  }

  /** The next line's right-hand cell is the caller's to fill. */
  public Composite line(String label) {
    widgets.text(grid, label);
    return grid;
  }

  public Text text(String label, String value, String hint) {
    Text field = WidgetFactory.wide(widgets.field(line(label), hint, 0));
    return filled(field, label, value);
  }

  private static Text filled(Text field, String label, String value) {
    field.setText(value);
    field.setData(HINT, field.getMessage().isEmpty() ? "" : label + ": " + field.getMessage());
    Accessibility.name(field, () -> label);
    return field;
  }

  /** Text of several lines, which Tab leaves. */
  public Text area(String label, String value, int height) {
    Text area =
        WidgetFactory.fixedHeight(
            new Text(line(label), SWT.MULTI | SWT.WRAP | SWT.BORDER | SWT.V_SCROLL), height);
    area.setFont(widgets.theme().font(Theme.Face.BODY));
    area.setText(value);
    area.addListener(SWT.Traverse, event -> event.doit |= event.keyCode == SWT.TAB);
    return area;
  }

  /** A whole number, in either width of digits. */
  public IntSupplier number(String label, int value) {
    Text field = text(label, String.valueOf(value), "");
    return () -> TypedInput.count(label, field.getText());
  }

  public <T> Supplier<T> choice(String label, List<T> options, Function<T, String> name) {
    return choice(label, options, options.get(0), name);
  }

  public <T> Supplier<T> choice(String label, List<T> options, T first, Function<T, String> name) {
    Combo combo =
        WidgetFactory.wide(
            widgets.choice(line(label), options.stream().map(name).toList(), i -> {}));
    combo.select(options.indexOf(first));
    return () -> options.get(combo.getSelectionIndex());
  }

  public BooleanSupplier check(String text) {
    return widgets.button(line(""), SWT.CHECK, text, () -> {})::getSelection;
  }

  /** A path to type or to browse for. */
  public Text path(
      String label, String value, String hint, Function<Shell, Optional<Path>> browse) {
    Composite pair = WidgetFactory.wide(widgets.row(line(label), 2));
    Text field = filled(WidgetFactory.wide(widgets.field(pair, hint, 0)), label, value);
    widgets.button(
        pair,
        say("Browse…", "参照…"),
        () -> browse.apply(grid.getShell()).ifPresent(path -> field.setText(path.toString())));
    return field;
  }

  /** A file that may be left out. */
  public Supplier<Optional<Path>> file(String label, String hint, String patterns) {
    Text field =
        path(
            label,
            "",
            hint,
            shell -> FileDialogs.files(shell, patterns, false).stream().findFirst());
    return () -> TypedInput.path(field.getText());
  }

  /** A file that must be given. */
  public Supplier<Path> requiredFile(String label, String hint, String patterns) {
    Supplier<Optional<Path>> file = file(label, hint, patterns);
    return () -> TypedInput.requiredPath(label, file.get().map(Path::toString).orElse(""));
  }

  public Supplier<Path> folder(String label, Path value) {
    Text field = path(label, value.toString(), "", shell -> FileDialogs.folder(shell, label));
    return () -> TypedInput.requiredPath(label, field.getText());
  }

  /** Several paths, one to a line, for {@link TypedInput#paths}. */
  public Text paths(String label, String patterns) {
    Text area = area(label, "", 110);
    widgets.button(
        line(""),
        say("Browse…", "参照…"),
        () ->
            FileDialogs.files(grid.getShell(), patterns, true)
                .forEach(file -> area.setText((area.getText().strip() + "\n" + file).strip())));
    return area;
  }

  public Text password() {
    return WidgetFactory.wide(new Text(line(say("Password", "パスワード")), SWT.BORDER | SWT.PASSWORD));
  }

  public void note(String text) {
    widgets.paragraph(line(""), text);
  }
}
