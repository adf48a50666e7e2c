package org.ajimi.ui.shell;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.ajimi.core.Language;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.dialogs.TaskDialog;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.core.services.nls.ILocaleChangeService;

/** The commands that change the language, the theme and the text size. */
public final class PreferenceHandlers {
  private PreferenceHandlers() {}

  /** The preferences dialog. */
  public static final class Open {
    @Execute
    void run(Workspace workspace, ILocaleChangeService menus) {
      Appearance now = Appearance.of(workspace.settings());
      TaskDialog.<Appearance>open(
          workspace,
          say("Preferences", "設定"),
          say("Apply", "適用"),
          fields -> {
            // In both languages, for someone who cannot read the present one.
            Supplier<Language> language =
                fields.choice(
                    "Language / 言語",
                    List.of(Language.values()),
                    now.language(),
                    each -> each.pick("English", "日本語"));
            Supplier<Appearance.Colours> colours =
                fields.choice(
                    say("Theme", "テーマ"),
                    List.of(Appearance.Colours.values()),
                    now.colours(),
                    Appearance.Colours::title);
            Supplier<Integer> size =
                fields.choice(
                    say("Text size", "文字の大きさ"),
                    Appearance.TEXT_SIZES,
                    now.textSize(),
                    percent -> percent + "%");
            return () -> {
              var chosen = new Appearance(language.get(), colours.get(), size.get());
              return progress -> chosen;
            };
          },
          chosen -> chosen.apply(workspace, menus));
    }
  }

  public static final class SwitchLanguage {
    @Execute
    void run(Workspace workspace, ILocaleChangeService menus) {
      Appearance now = Appearance.of(workspace.settings());
      Language other = now.language() == Language.ENGLISH ? Language.JAPANESE : Language.ENGLISH;
      new Appearance(other, now.colours(), now.textSize()).apply(workspace, menus);
    }
  }

  public static final class Larger {
    @Execute
    void run(Workspace workspace, ILocaleChangeService menus) {
      resize(
          workspace,
          menus,
          now -> Appearance.TEXT_SIZES.stream().filter(size -> size > now).findFirst().orElse(now));
    }
  }

  public static final class Smaller {
    @Execute
    void run(Workspace workspace, ILocaleChangeService menus) {
      resize(
          workspace,
          menus,
          now ->
              Appearance.TEXT_SIZES.stream()
                  .filter(size -> size < now)
                  .reduce(Math::max)
                  .orElse(now));
    }
  }

  public static final class UsualSize {
    @Execute
    void run(Workspace workspace, ILocaleChangeService menus) {
      resize(workspace, menus, now -> 100);
    }
  }

  private static void resize(
      Workspace workspace, ILocaleChangeService menus, IntUnaryOperator next) {
    Appearance now = Appearance.of(workspace.settings());
    int size = next.applyAsInt(now.textSize());
    new Appearance(now.language(), now.colours(), size).apply(workspace, menus);
    workspace.showStatus(say("Text size: %d%%", "文字の大きさ: %d%%", size));
  }
}
