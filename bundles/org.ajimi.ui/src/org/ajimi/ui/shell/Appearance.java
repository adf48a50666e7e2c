package org.ajimi.ui.shell;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.ajimi.charts.Palette;
import org.ajimi.core.Language;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.support.BackgroundJobs;
import org.ajimi.ui.support.UserSettings;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.e4.core.services.nls.ILocaleChangeService;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;

/**
 * The user's choice of language, theme and text size.
 *
 * @param textSize in percent
 */
record Appearance(Language language, Colours colours, int textSize) {
  static final List<Integer> TEXT_SIZES = List.of(80, 90, 100, 110, 125, 150, 175, 200);

  private static final String THEME = "theme";
  private static final String LANGUAGE = "language";
  private static final String TEXT_SIZE = "text size";

  /** Read once, since SWT answers with Ajimi's own choice after one has been made. */
  private static final boolean SYSTEM_IS_DARK = Display.isSystemDarkTheme();

  enum Colours {
    SYSTEM,
    LIGHT,
    DARK;

    String title() {
      return switch (this) {
        case SYSTEM -> say("As the system", "システムに合わせる");
        case LIGHT -> say("Light", "ライト");
        case DARK -> say("Dark", "ダーク");
      };
    }

    String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static Appearance of(UserSettings settings) {
    return new Appearance(
        chosen(settings, LANGUAGE, List.of(Language.values()), Language::code)
            .orElse(Language.current()),
        chosen(settings, THEME, List.of(Colours.values()), Colours::key).orElse(Colours.SYSTEM),
        chosen(settings, TEXT_SIZE, TEXT_SIZES, String::valueOf).orElse(100));
  }

  private static <T> Optional<T> chosen(
      UserSettings settings, String key, List<T> options, Function<T, String> word) {
    return options.stream()
        .filter(each -> settings.get(key).equals(Optional.of(word.apply(each))))
        .findFirst();
  }

  WidgetFactory widgets(Display display, UserSettings settings, BackgroundJobs jobs) {
    boolean dark = colours == Colours.SYSTEM ? SYSTEM_IS_DARK : colours == Colours.DARK;
    preferDarkWidgets(dark);
    return new WidgetFactory(
        new Theme(display, dark ? Palette.DARK : Palette.LIGHT, textSize), jobs, settings);
  }

  void applyLanguage(ILocaleChangeService menus) {
    Locale locale = Locale.forLanguageTag(language.code());
    if (language != Language.current()) {
      Locale.setDefault(locale);
    }
    menus.changeApplicationLocale(locale);
  }

  /** Saves the choice, and shows the window in it. */
  void apply(Workspace workspace, ILocaleChangeService menus) {
    UserSettings settings = workspace.settings();
    Appearance before = of(settings);
    if (language != before.language) {
      settings.set(LANGUAGE, language.code());
      applyLanguage(menus);
    }
    if (!equals(before)) {
      settings.set(THEME, colours.key());
      settings.set(TEXT_SIZE, String.valueOf(textSize));
      workspace.restyle(widgets(workspace.shell().getDisplay(), settings, workspace.jobs()));
    }
  }

  /** SWT has this switch for native widgets on every platform, but in a class named after each. */
  private static void preferDarkWidgets(boolean dark) {
    try {
      Display.class
          .getClassLoader()
          .loadClass("org.eclipse.swt.internal." + SWT.getPlatform() + ".OS")
          .getMethod("setTheme", boolean.class)
          .invoke(null, dark);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("This SWT cannot switch its theme", e);
    }
  }
}
