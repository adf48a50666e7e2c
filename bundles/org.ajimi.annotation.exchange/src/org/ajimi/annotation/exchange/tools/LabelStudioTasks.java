package org.ajimi.annotation.exchange.tools;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.ItemType;
import org.ajimi.core.Problem;
import org.ajimi.model.form.Choice;
import org.ajimi.model.form.Form;
import org.ajimi.model.form.Question;
import org.ajimi.tables.Json;
import org.commonmark.renderer.html.HtmlWriter;

/** Label Studio's tasks and labelling config. Recipes are shown by Text, never by HyperText. */
record LabelStudioTasks(Campaign campaign, boolean photos) {
  /** The control that takes a note. Its hyphen keeps it apart from every question's. */
  static final String NOTE = "ajimi-note";

  /** A blank picture, since Label Studio refuses a task that lacks a field of the config. */
  private static final String NO_PHOTO =
      "data:image/svg+xml,%3Csvg%20xmlns='http://www.w3.org/2000/svg'%20width='480'%20height='1'/%3E";

  static LabelStudioTasks of(Campaign campaign) {
    String query = "SELECT COUNT(*) FROM snapshot WHERE campaign = ? AND photo IS NOT NULL";
    long photos = campaign.read(sql -> sql.number(query, campaign.id()));
    return new LabelStudioTasks(campaign, photos > 0);
  }

  /** The name of a question's control: the question's own, where Label Studio can take that. */
  static String control(Form form, Question question) {
    return question.getName().matches("[\\p{L}\\p{N}_]+")
        ? question.getName()
        : "question-" + (form.getQuestions().indexOf(question) + 1);
  }

  /** For a file whose name the user did not give. Only earlier tasks may be there. */
  static void checkMayReplace(Path file) {
    String start = "[\n{\"data\":{\"" + ToolTask.ITEM + "\":\"i";
    try (var in = Files.newInputStream(file)) {
      String found = new String(in.readNBytes(start.length()), StandardCharsets.UTF_8);
      if (!found.equals(start) && !found.equals("[\n]\n")) {
        throw Problem.of(
                "an annotator's tasks would replace this file. Choose another name or folder.",
                "作業者のタスクがこのファイルを上書きしてしまいます。別の名前かフォルダーを指定してください。")
            .in(file);
      }
    } catch (NoSuchFileException absent) {
      return;
    } catch (IOException e) {
      throw Problem.with(file, e);
    }
  }

  private boolean hasText() {
    return campaign.itemType().textColumn().isPresent();
  }

  private List<String> fields() {
    return campaign.itemType().has(ItemType.Trait.ORIGINAL)
        ? List.of("original", "recipe")
        : List.of("recipe");
  }

  void write(Iterable<ToolTask> tasks, OutputStream out) throws IOException {
    String separator = "\n";
    out.write('[');
    for (ToolTask task : tasks) {
      out.write((separator + Json.text(json(task))).getBytes(StandardCharsets.UTF_8));
      separator = ",\n";
    }
    out.write("\n]\n".getBytes(StandardCharsets.UTF_8));
  }

  private ObjectNode json(ToolTask task) {
    ObjectNode data = task.importKeys(campaign);
    if (hasText()) {
      data.put("text", task.item().wording());
    }
    for (int i = 0; i < task.panes().size(); i++) {
      ToolTask.Pane pane = task.panes().get(i);
      String field = fields().get(i);
      data.put(field + "_heading", pane.heading()).put(field, pane.text());
      if (photos) {
        data.put(
            field + "_photo",
            pane.photo()
                .map(jpeg -> "data:image/jpeg;base64," + Base64.getEncoder().encodeToString(jpeg))
                .orElse(NO_PHOTO));
      }
    }
    return Json.object().set("data", data);
  }

  String config() {
    var xml = new StringBuilder();
    var out = new HtmlWriter(xml);
    tag(out, "View");
    if (hasText()) {
      boolean headline = campaign.itemType().has(ItemType.Trait.HEADLINE_TEXT);
      tag(
          out,
          "View",
          "style",
          headline ? "font-size: 1.5em; font-weight: bold" : "white-space: pre-wrap");
      leaf(out, "Text", "name", "show-text", "value", "$text");
      tag(out, "/View");
    }
    tag(out, "View", "style", "display: flex; gap: 2em");
    fields().forEach(field -> pane(out, field));
    tag(out, "/View");
    campaign.form().getQuestions().forEach(question -> choices(out, question));
    leaf(out, "TextArea", "name", NOTE, "toName", "show-recipe", "placeholder", say("Note", "メモ"));
    tag(out, "/View");
    return xml.toString();
  }

  private void pane(HtmlWriter out, String field) {
    tag(out, "View", "style", "flex: 1; min-width: 0");
    leaf(out, "Header", "value", "$" + field + "_heading");
    leaf(out, "Text", "name", "show-" + field, "value", "$" + field);
    if (photos) {
      leaf(out, "Image", "name", "photo-" + field, "value", "$" + field + "_photo");
    }
    tag(out, "/View");
  }

  private void choices(HtmlWriter out, Question question) {
    leaf(out, "Header", "value", literal(Forms.wording(question)));
    String name = control(campaign.form(), question);
    tag(
        out,
        "Choices",
        "name",
        name,
        "toName",
        "show-recipe",
        "choice",
        "single-radio",
        "showInline",
        "true");
    int number = 0;
    for (Choice choice : question.getChoices()) {
      // The alias is what an export holds. The number keeps two equal wordings distinct.
      String shown = ++number + ". " + literal(Forms.wording(choice));
      leaf(out, "Choice", "value", shown, "alias", choice.getName());
    }
    tag(out, "/Choices");
  }

  /** Label Studio has no escape for "$", and would put a field of the task in its place. */
  private static String literal(String wording) {
    return wording.replace('$', '＄');
  }

  private static void tag(HtmlWriter out, String name, String... attributes) {
    out.tag(name, map(attributes));
    out.line();
  }

  private static void leaf(HtmlWriter out, String name, String... attributes) {
    out.tag(name, map(attributes), true);
    out.line();
  }

  private static Map<String, String> map(String... keysAndValues) {
    Map<String, String> map = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      map.put(keysAndValues[i], keysAndValues[i + 1]);
    }
    return map;
  }
}
