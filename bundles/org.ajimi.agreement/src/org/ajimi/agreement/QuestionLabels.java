package org.ajimi.agreement;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.ajimi.core.Problem;
import org.ajimi.tables.Ids;
import org.ajimi.tables.NoValue;

/** Who gave which label to which item, for one question. Immutable. */
public final class QuestionLabels {
  /** A label as it is compared, as it is shown, and the row where it first appears. */
  record Label(String key, String spelling, long row) {}

  /** Explains two labels from one annotator for one item, given their rows. */
  interface Remedy {
    String of(long firstRow, long secondRow);
  }

  /** Gathers labels in any order. */
  public static final class Builder {
    private static final int MOST_LABELS = 1000;
    private static final int MISSING = -1;
    private static final int UNSEEN = -2;

    private final TextCodes items = new TextCodes();
    private final TextCodes annotators = new TextCodes();
    private final TextCodes labelKeys = new TextCodes();
    private final Map<String, Integer> labelsBySpelling = new HashMap<>();
    private final List<Label> labels = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final CodedLabels entries = new CodedLabels();

    private final Predicate<String> missing;
    private long calls;

    private Builder(Predicate<String> missing) {
      this.missing = missing;
    }

    /** Adds a label by its index among the choices that the builder was made with. */
    public void add(String item, String annotator, int choice) {
      entries.add(
          items.of(item),
          annotators.of(annotator),
          Objects.checkIndex(choice, labels.size()),
          ++calls);
    }

    /** Adds a label whose row is the number of this call. */
    public Builder add(String item, String annotator, String label) {
      return add(item, annotator, label, calls + 1);
    }

    /**
     * Adds a label, unless it is missing. Labels that differ only in case, width, spaces or as 3.0
     * from 3 are the same. Items and annotators are compared exactly.
     */
    public Builder add(String item, String annotator, String label, long row) {
      calls++;
      int itemCode = items.of(item);
      int labelCode = labelsBySpelling.getOrDefault(label, UNSEEN);
      if (labelCode == UNSEEN) {
        labelCode = newSpelling(label, row);
        labelsBySpelling.put(label, labelCode);
      }
      if (labelCode != MISSING) {
        entries.add(itemCode, annotators.of(annotator), labelCode, row);
      }
      return this;
    }

    private int newSpelling(String label, long row) {
      String key = LabelSpelling.labelKey(label);
      if (missing.test(key)) {
        if (NoValue.isWord(key)) {
          note(
              say(
                  "\"%s\" was read as a missing label. If it is a label, name it in --order.",
                  "「%s」はラベルなしとして扱いました。ラベルの場合は --order に含めてください。", label.strip()));
        }
        return MISSING;
      }
      int code = labelKeys.of(key);
      if (code == MOST_LABELS) {
        throw Problem.of(
            "there are more than %,d different labels. Agreement needs categories or a scale, not free text.",
            "ラベルが %,d 種類を超えています。一致度には自由記述ではなくカテゴリか尺度が必要です。", MOST_LABELS);
      }
      if (code == labels.size()) {
        labels.add(new Label(key, LabelSpelling.shown(label, key), row));
      }
      return code;
    }

    void note(String note) {
      notes.add(note);
    }

    /**
     * Counts a repeated row once.
     *
     * @throws Problem naming both rows, if an annotator gave an item two different labels
     */
    public QuestionLabels build() {
      return build((first, second) -> keepOne());
    }

    static String keepOne() {
      return say("Keep one of them.", "どちらか一方を残してください。");
    }

    /**
     * For typed labels, whose ids a spreadsheet may have cut. They stay apart, as both may be real.
     */
    private void noteLostZeros() {
      for (String id : items.texts()) {
        String bare = Ids.withoutZeros(id);
        if (!bare.equals(id) && items.has(bare)) {
          note(
              say(
                  "Taken as two items, but %s",
                  "別々の項目として扱いましたが、%s", Ids.lostZeros(bare, id).getMessage()));
          return;
        }
      }
    }

    QuestionLabels build(Remedy remedy) {
      if (!labelsBySpelling.isEmpty()) {
        noteLostZeros();
      }
      var ratings = new QuestionLabels(this);
      int[] latest = new int[ratings.annotators.size()];
      Arrays.fill(latest, -1);
      int kept = 0;
      for (int entry : entries.byItem(ratings.items.size())) {
        int item = entries.item(entry);
        int earlier = latest[entries.annotator(entry)];
        if (earlier < 0 || entries.item(earlier) != item) {
          latest[entries.annotator(entry)] = entry;
          ratings.annotatorAt[kept] = entries.annotator(entry);
          ratings.labelAt[kept++] = entries.label(entry);
          ratings.starts[item + 1]++;
        } else if (entries.label(earlier) != entries.label(entry)) {
          throw conflict(earlier, entry, remedy);
        }
      }
      ratings.finish(annotators.texts(), kept);
      return ratings;
    }

    private Problem conflict(int first, int second, Remedy remedy) {
      return Problem.of(
          "%s gave item %s both \"%s\" (row %d) and \"%s\" (row %d). %s",
          "%s が項目 %s に「%s」(%d 行目) と「%s」(%d 行目) の両方を付けています。%s",
          annotators.texts().get(entries.annotator(first)),
          items.texts().get(entries.item(first)),
          labels.get(entries.label(first)).spelling(),
          entries.row(first),
          labels.get(entries.label(second)).spelling(),
          entries.row(second),
          remedy.of(entries.row(first), entries.row(second)));
    }
  }

  private final List<String> items;
  private final List<String> annotators;
  private final List<Label> labels;
  private final List<String> notes;

  /** An item's labels lie from its start up to the next item's. */
  private final int[] starts;

  private final int[] annotatorAt;
  private final int[] labelAt;

  private QuestionLabels(Builder builder) {
    items = List.copyOf(builder.items.texts());
    annotators = builder.annotators.texts().stream().sorted().toList();
    labels = List.copyOf(builder.labels);
    notes = List.copyOf(builder.notes);
    starts = new int[items.size() + 1];
    annotatorAt = new int[builder.entries.size()];
    labelAt = new int[builder.entries.size()];
  }

  /** Turns counts into starts, and annotators' codes into their indexes in the order of names. */
  private void finish(List<String> byAppearance, int size) {
    for (int item = 0; item < items.size(); item++) {
      starts[item + 1] += starts[item];
    }
    int[] indexes = new int[byAppearance.size()];
    for (int code = 0; code < indexes.length; code++) {
      indexes[code] = Collections.binarySearch(annotators, byAppearance.get(code));
    }
    for (int at = 0; at < size; at++) {
      annotatorAt[at] = indexes[annotatorAt[at]];
    }
  }

  /**
   * For typed labels. Blanks, "-", "NA" and the like are missing, unless they are among the known
   * labels.
   */
  public static Builder builder(List<String> known) {
    Set<String> keys = known.stream().map(LabelSpelling::labelKey).collect(Collectors.toSet());
    return new Builder(key -> key.isEmpty() || NoValue.is(key) && !keys.contains(key));
  }

  /** For labels that a program wrote from a list of choices. Only a blank is missing. */
  public static Builder builderOfChosen() {
    return new Builder(String::isEmpty);
  }

  /** For labels that are given by their indexes among a form's choices. */
  public static Builder builderOfIndexes(List<String> choices) {
    Builder builder = builderOfChosen();
    choices.forEach(choice -> builder.labels.add(new Label(choice, choice, 0)));
    return builder;
  }

  /** Every item in order of appearance, even those with too few labels to compare. */
  public List<String> items() {
    return items;
  }

  /** Everyone who gave a label, sorted by name. */
  public List<String> annotators() {
    return annotators;
  }

  /** The number of labels. */
  public int size() {
    return starts[items.size()];
  }

  List<Label> labels() {
    return labels;
  }

  List<String> notes() {
    return notes;
  }

  int start(int item) {
    return starts[item];
  }

  int end(int item) {
    return starts[item + 1];
  }

  int annotatorAt(int position) {
    return annotatorAt[position];
  }

  int labelAt(int position) {
    return labelAt[position];
  }
}
