package org.ajimi.annotation.setup;

import java.util.List;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.Forms;
import org.ajimi.core.Problem;
import org.ajimi.model.form.Form;
import org.ajimi.project.Database;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Keeps one name and version from standing for two different forms that people have answered. */
public final class FormVersions {
  private FormVersions() {}

  /** The forms of every campaign, answered or not: its packages may hold answers by now. */
  public static List<Form> inUse(Database work) {
    return work.read(sql -> sql.texts("SELECT DISTINCT form FROM campaign")).stream()
        .map(Forms::parse)
        .toList();
  }

  /** Whether the other has this form's name and version, and something else in it. */
  public static boolean clash(Form form, Form other) {
    return form.getName().equalsIgnoreCase(other.getName())
        && form.getVersion() == other.getVersion()
        && !EcoreUtil.equals(form, other);
  }

  /**
   * A built-in form always passes, since its user could do nothing about a clash. So does one that
   * is in use as it is, whose number a later built-in version may have taken too.
   */
  static void check(Database work, FormSource source) {
    Form form = Forms.parse(source.xml());
    boolean builtIn =
        FormSource.BUILT_IN.contains(form.getName())
            && FormSource.named(form.getName()).xml().equals(source.xml());
    List<Form> used = builtIn || form.getName().isEmpty() ? List.of() : inUse(work);
    if (used.stream().anyMatch(other -> clash(form, other))
        && used.stream().noneMatch(other -> EcoreUtil.equals(form, other))) {
      throw Problem.of(
          "Version %d of the form \"%s\" is in use, and this one differs. Make it a new version: save it in Evaluate > Forms, or with \"ajimi form save\".",
          "フォーム「%2$s」の第 %1$d 版は使用中ですが、内容が異なります。「評価 > フォーム」か ajimi form save で保存して、新しい版にしてください。",
          form.getVersion(),
          form.getName());
    }
  }
}
