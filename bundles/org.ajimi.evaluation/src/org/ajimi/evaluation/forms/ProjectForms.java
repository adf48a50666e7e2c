package org.ajimi.evaluation.forms;

import static org.ajimi.core.Language.say;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.FormTypes;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.setup.FormVersions;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.Language;
import org.ajimi.core.Problem;
import org.ajimi.model.form.Form;
import org.ajimi.project.Project;

/** The built-in forms and the project's own, which are forms/NAME.form, NAME.v2.form and so on. */
public record ProjectForms(Project project) {
  private static final String ENDING = ".form";

  /** A form as it was stored, under the name that opens it. */
  public record Saved(String name, Path file, FormSource source, boolean newVersion) {
    public String summary() {
      return newVersion
          ? say(
              "That version is in use, so this was saved as the new version %s.",
              "その版は使用中のため、新しい版 %s として保存しました。", name)
          : say("Saved %s.", "%s を保存しました。", name);
    }
  }

  /** The built-in forms for studies first. */
  public List<String> names() {
    return Stream.concat(
            FormSource.BUILT_IN.stream().filter(name -> !name.equals(FormSource.DUPLICATES)),
            Folders.list(folder()).stream()
                .map(file -> String.valueOf(file.getFileName()))
                .filter(name -> name.endsWith(ENDING) && !name.startsWith("."))
                .map(name -> name.substring(0, name.length() - ENDING.length()))
                .sorted())
        .distinct()
        .toList();
  }

  /** One of the {@link #names}, or else a file, or else the first saved version of that name. */
  public FormSource open(String name) {
    // A project may have saved "instructions" under a release that had no such form.
    if (FormSource.BUILT_IN.contains(name)
        && !(name.equals(FormSource.INSTRUCTIONS) && Files.exists(file(name)))) {
      return builtIn(name);
    }
    if (names().contains(name)) {
      return FormSource.named(file(name).toString());
    }
    // A renamed copy of a built-in form starts at that form's version.
    return FormSource.named(
        names().stream()
            .filter(it -> it.matches(Pattern.quote(name) + "\\.v\\d+"))
            .min(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
            .filter(it -> !Files.exists(Path.of(name)))
            .map(it -> file(it).toString())
            .orElse(name));
  }

  /** Where the project saved its own form under a later version's number, it has the next one. */
  private FormSource builtIn(String name) {
    FormSource shipped = FormSource.named(name);
    Form form = Forms.parse(shipped.xml());
    int version = form.getVersion();
    while (version > 1 && Files.exists(file(stem(form)))) {
      form.setVersion(form.getVersion() + 1);
    }
    return form.getVersion() == version
        ? shipped
        : new FormSource(FormXml.of(form), shipped.guideline());
  }

  /**
   * Whether its name and version are those of a built-in form, as first shipped or as it is now.
   */
  private boolean isBuiltIn(Form form) {
    return FormSource.BUILT_IN.contains(form.getName())
        && (form.getVersion() == 1
            || form.getVersion() == Forms.parse(builtIn(form.getName()).xml()).getVersion());
  }

  /** A new form, under a name that no other has. */
  public FormSource blank() {
    List<String> taken = names();
    return FormDraft.blank(
        IntStream.iterate(1, i -> i + 1)
            .mapToObj(i -> "form" + i)
            .filter(name -> !taken.contains(name))
            .findFirst()
            .orElseThrow());
  }

  /** As {@link #save}, but a form that was renamed does not replace the one whose name it took. */
  public Saved saveEdited(FormSource source, String openedAs, FormTypes types) {
    String name = stem(Forms.parse(source.xml()));
    if (!name.equals(openedAs) && names().contains(name)) {
      throw Problem.of(
          "There is a form \"%s\" already. Choose another name.",
          "フォーム「%s」は既にあります。別の名前にしてください。", name);
    }
    return save(source, types);
  }

  /** Replaces the form's version, unless that is in use: then this becomes the next one. */
  public Saved save(FormSource source, FormTypes types) {
    Form form = source.checked(types);
    if (!form.getName().matches("[\\p{L}\\p{N}_][\\p{L}\\p{N}_-]{0,39}")) {
      throw Problem.of(
          "A form's name is 1 to 40 letters, digits, - and _.",
          "フォームの名前は、文字・数字・-・_ で 1〜40 字にしてください。");
    }
    List<Form> fixed = FormVersions.inUse(project.work());
    boolean newVersion =
        isBuiltIn(form) || fixed.stream().anyMatch(it -> FormVersions.clash(form, it));
    while (newVersion && isTaken(form, fixed)) {
      form.setVersion(form.getVersion() + 1);
    }
    Folders.create(folder());
    Path file = file(stem(form));
    var stored = new FormSource(FormXml.of(form), source.guideline());
    write(FormSource.guidelineOf(file, Language.ENGLISH), source.guideline().english());
    write(FormSource.guidelineOf(file, Language.JAPANESE), source.guideline().japanese());
    write(file, stored.xml());
    return new Saved(stem(form), file, stored, newVersion);
  }

  private boolean isTaken(Form form, List<Form> fixed) {
    return isBuiltIn(form)
        || Files.exists(file(stem(form)))
        || fixed.stream().anyMatch(it -> stem(it).equalsIgnoreCase(stem(form)));
  }

  /** The name that opens this version. */
  public static String stem(Form form) {
    return form.getName() + (form.getVersion() == 1 ? "" : ".v" + form.getVersion());
  }

  private void write(Path file, String text) {
    project.backups().noteChange();
    if (text.isEmpty()) {
      Folders.delete(file);
    } else {
      AtomicFile.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }
  }

  private Path file(String name) {
    return folder().resolve(name + ENDING);
  }

  private Path folder() {
    return project.folder().resolve("forms");
  }
}
