package org.ajimi.annotation;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.ajimi.core.Language;
import org.ajimi.core.Problem;
import org.ajimi.model.form.Form;
import org.ajimi.tables.TextFiles;

/**
 * A form's text and the guideline that comes with it.
 *
 * @param file where it was read from, which its problems name
 */
public record FormSource(String xml, Guideline guideline, Optional<Path> file) {
  public static final String DUPLICATES = "duplicates";
  public static final String INSTRUCTIONS = "instructions";
  public static final List<String> BUILT_IN =
      List.of(DUPLICATES, "titles", "ratings", "preference", INSTRUCTIONS);

  public FormSource(String xml, Guideline guideline) {
    this(xml, guideline, Optional.empty());
  }

  /** A built-in form by name, or a file. */
  public static FormSource named(String name) {
    if (BUILT_IN.contains(name)) {
      return new FormSource(
          shipped(name + ".form"),
          new Guideline(shipped(name + ".en.md"), shipped(name + ".ja.md")));
    }
    Path file = Path.of(name);
    if (!Files.exists(file)) {
      throw Problem.of(
          "\"%s\" is neither a file nor a built-in form (%s).",
          "「%s」はファイルでも組み込みのフォーム（%s）でもありません。", name, String.join(", ", BUILT_IN));
    }
    String xml = TextFiles.read(file);
    Problem.about(file, () -> Forms.parse(xml));
    var guideline = new Guideline(beside(file, Language.ENGLISH), beside(file, Language.JAPANESE));
    return new FormSource(xml, guideline, Optional.of(file));
  }

  /** The form, if its types are installed and it keeps to their rules. */
  public Form checked(FormTypes types) {
    Supplier<Form> checking = () -> types.checked(Forms.parse(xml));
    return file.map(it -> Problem.about(it, checking)).orElseGet(checking);
  }

  /** Where a form's file keeps its guideline: mine.form has mine.en.md and mine.ja.md. */
  public static Path guidelineOf(Path form, Language language) {
    String stem = String.valueOf(form.getFileName()).replaceFirst("\\.form$", "");
    return form.resolveSibling(stem + "." + language.code() + ".md");
  }

  private static String beside(Path form, Language language) {
    Path file = guidelineOf(form, language);
    return Files.exists(file) ? TextFiles.read(file) : "";
  }

  private static String shipped(String name) {
    try (var in = FormSource.class.getResourceAsStream("forms/" + name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
