package org.ajimi.corpora.jsonld;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;

/** Flattens {@code recipeInstructions}: strings, steps, sections and lists within lists. */
final class Steps {
  private static final String ELEMENTS = "itemListElement";

  private final List<String> texts = new ArrayList<>();
  private boolean lossy;

  Steps(JsonNode instructions) {
    boolean lone = instructions.size() <= 1 && !instructions.path(0).isContainerNode();
    if (instructions.isTextual() || instructions.isArray() && lone) {
      texts.addAll(Markup.lines(Conversion.literal(instructions)));
    } else {
      add(instructions);
    }
  }

  List<String> texts() {
    return texts;
  }

  /** Whether the instructions hold more than these texts, such as headings or photos. */
  boolean isLossy() {
    return lossy;
  }

  private void add(JsonNode value) {
    if (value.isArray()) {
      value.forEach(this::add);
    } else if (value.isObject()) {
      addNode(value);
    } else {
      addText(Markup.paragraphs(value.asText("")));
    }
  }

  private void addNode(JsonNode node) {
    String name = Markup.paragraphs(Conversion.literal(node.path("name")));
    String text = Markup.paragraphs(Conversion.literal(node.path("text")));
    int before = texts.size();
    add(node.path(ELEMENTS));
    add(node.path("item"));
    boolean parent = texts.size() > before;
    if (!parent && text.isEmpty()) {
      text = Markup.paragraphs(Conversion.literal(node.path("description")));
      text = text.isEmpty() && !Graph.hasType(node, "howtosection") ? name : text;
    }
    if (!parent) {
      addText(text);
    }
    // A name is often the text again, or its start and an ellipsis.
    lossy |= !text.startsWith(name.replaceFirst("(\\.\\.\\.|…)$", "")) || parent && !text.isEmpty();
    lossy |= node.hasNonNull("image") || node.hasNonNull("video");
  }

  private void addText(String text) {
    if (!text.isEmpty()) {
      texts.add(text);
    }
  }
}
