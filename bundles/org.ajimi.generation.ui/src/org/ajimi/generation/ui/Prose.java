package org.ajimi.generation.ui;

import java.util.function.Consumer;
import org.ajimi.core.Problem;
import org.ajimi.ui.widgets.Accessibility;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.Theme;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;

/** Styled text to read, select and copy. */
final class Prose {
  private final Theme theme;
  private final StyledText view;

  Prose(Composite parent, Theme theme, String name) {
    this.theme = theme;
    view = Kit.full(new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL));
    view.setAlwaysShowScrollBars(false);
    view.setBackground(theme.surface());
    view.setForeground(theme.ink());
    view.setFont(theme.font(Theme.Face.BODY));
    view.setLineSpacing(2);
    Accessibility.name(view, () -> name);
  }

  Prose clear() {
    view.setText("");
    return this;
  }

  Prose note(String text) {
    return add(text, Theme.Face.BODY, style -> style.foreground = theme.muted());
  }

  Prose warning(String text) {
    return add(text, Theme.Face.BODY, style -> style.foreground = theme.warning());
  }

  /** Says why some work gave nothing. */
  void failed(Throwable failure) {
    clear().warning(Problem.describe(failure));
  }

  Prose add(String text, Theme.Face face) {
    return add(text, face, style -> {});
  }

  Prose add(String text, Theme.Face face, Consumer<StyleRange> look) {
    var style = new StyleRange();
    style.start = view.getCharCount();
    style.length = text.length();
    style.font = theme.font(face);
    look.accept(style);
    view.append(text);
    view.setStyleRange(style);
    return this;
  }
}
