package org.ajimi.ui.widgets;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.ajimi.core.Language;
import org.eclipse.jface.bindings.keys.SWTKeySupport;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;

/**
 * Every key of the views that acts where the focus is. A view binds one of these and never a key
 * code, so the list of shortcuts shows what the keys really do. Chords are bindings in the
 * application model.
 */
public enum ShortcutKey {
  ROW(Area.LISTS, "The previous or next row", "前・次の行", SWT.ARROW_UP, SWT.ARROW_DOWN),
  ROWS(Area.LISTS, "A page of rows up or down", "1 ページ上・下へ", SWT.PAGE_UP, SWT.PAGE_DOWN),
  ENDS(Area.LISTS, "The first or last row", "最初・最後の行", SWT.HOME, SWT.END),
  TO_LIST(Area.LISTS, "From a search box to its list", "検索欄から一覧へ", SWT.ARROW_DOWN, SWT.CR),

  ANSWER(
      Area.LABELLING,
      "Answer. A letter on a button answers with that reason",
      "回答する（ボタンの英字は理由付きの回答）",
      digits(9)),
  SKIP(Area.LABELLING, "Skip", "スキップする", 's'),
  UNDO_ANSWER(Area.LABELLING, "Take the last answer back", "直前の回答を取り消す", 'z', SWT.BS),
  FLAG(Area.LABELLING, "Flag the item for the lead", "要確認の印を付ける", 'f'),
  NOTE(Area.LABELLING, "Write a note", "メモを書く", 'n'),
  COMMENT(Area.LABELLING, "Write the comment that the form asks for", "フォームのコメントを書く", 'c'),
  GUIDELINE(Area.LABELLING, "Hide or show the guideline", "ガイドラインの表示を切り替える", 'g'),
  QUESTION(Area.LABELLING, "The previous or next question", "前・次の質問", ',', '.'),
  BROWSE(
      Area.LABELLING,
      "Look at the previous or next item",
      "前・次の項目を見る",
      SWT.ARROW_LEFT,
      SWT.ARROW_RIGHT),
  NEXT_OPEN_ITEM(Area.LABELLING, "Go to the next open item", "未回答の項目へ進む", SWT.CR),
  SCROLL(Area.LABELLING, "Scroll the recipes", "レシピをスクロール", SWT.ARROW_UP, SWT.ARROW_DOWN),
  SCROLL_PAGE(Area.LABELLING, "Scroll by a page", "1 ページ分スクロール", SWT.PAGE_UP, SWT.PAGE_DOWN, ' '),

  DECIDE(Area.ADJUDICATING, "Give the final label", "最終ラベルを決める", digits(9)),
  EXCLUDE(Area.ADJUDICATING, "Exclude the item", "項目を除外する", 'x'),
  WITHDRAW(Area.ADJUDICATING, "Withdraw the decision", "裁定を取り消す", 'z'),
  REASON(Area.ADJUDICATING, "Write the reason", "理由を書く", 'n'),

  ACCEPT_COPIES(Area.GROUPS, "Accept the family's copies", "グループの重複を確定する", SWT.CR),
  KEEP_COPY(Area.GROUPS, "Keep the recipe on the right instead", "右のレシピのほうを残す", 'k'),
  SPLIT_COPY(Area.GROUPS, "Split the recipe on the right off", "右のレシピをグループから外す", 'x'),
  OTHER_COPY(Area.GROUPS, "The previous or next copy", "前・次の重複", SWT.ARROW_LEFT, SWT.ARROW_RIGHT),
  NEXT_FAMILY(Area.GROUPS, "The next family to review", "次の要確認のグループ", 'n'),
  SCROLL_COPIES(
      Area.GROUPS, "Scroll the two recipes", "2 つのレシピをスクロール", SWT.PAGE_UP, SWT.PAGE_DOWN, ' '),
  UNDO_DECISION(Area.GROUPS, "Take the last decision back", "直前の決定を取り消す", 'z'),
  REDO_DECISION(Area.GROUPS, "Make it again", "取り消した決定をやり直す", 'y'),

  FIND(Area.NAMES, "Find a name", "名前を探す", '/'),
  TRY(Area.NAMES, "Try a title or an ingredient line", "タイトルや材料の行を試す", 't'),
  NEW_NAME(Area.NAMES, "Add a name", "名前を追加する", 'n'),
  VARIANT(Area.NAMES, "Make it a variant of another name", "ほかの名前の別表記にする", 'v'),
  CANONICAL(Area.NAMES, "Make it the canonical form", "代表表記にする", 'c'),
  DETACH(Area.NAMES, "Detach it from its canonical form", "代表表記から独立させる", 'd'),
  REJECT(Area.NAMES, "Reject it", "却下する", 'r'),
  REMOVE(Area.NAMES, "Remove it", "削除する", 'x'),

  UNFOLD(Area.TREE, "Open or close the kind", "種類を開く・閉じる", ' '),
  BRANCH(Area.TREE, "Close or go up; open", "閉じる・上へ / 開く", SWT.ARROW_LEFT, SWT.ARROW_RIGHT),
  KIND(Area.TREE, "Edit its kind and reading", "種類と読みを編集する", 'k'),
  DISSOLVE(Area.TREE, "Move what is under it up", "下位の名前を 1 つ上へ移す", 'x'),
  CHOOSE_LIST(Area.DISHES, "Choose a list", "一覧を切り替える", digits(5)),
  ACCEPT(Area.DISHES, "Accept the candidate or variant", "候補・表記ゆれを採用する", 'a'),
  RECIPES(Area.DISHES, "Show the dish's recipes", "その料理のレシピを見る", 'g'),
  EXPORT(Area.DISHES, "Export the list", "一覧を書き出す", 'e'),

  MERGE(Area.CLUSTERS, "Merge the ticked names", "チェックした名前を統合する", SWT.CR),
  MERGE_ONLY(Area.CLUSTERS, "Merge them, and never the rest", "統合し、残りは統合禁止にする", 'x'),
  NEVER(Area.CLUSTERS, "Never merge this name", "この名前を統合禁止にする", 'n'),
  MEMBER(Area.CLUSTERS, "The previous or next name", "前・次の名前", SWT.ARROW_LEFT, SWT.ARROW_RIGHT),
  TICK(Area.CLUSTERS, "Tick this name", "この名前をチェックする", ' '),
  TICK_NUMBER(Area.CLUSTERS, "Tick the name with that number", "その番号の名前をチェックする", digits(9)),
  TICK_ALL(Area.CLUSTERS, "Tick all or none", "全選択・解除", 'a'),
  CHOOSE_NAME(Area.CLUSTERS, "Go by this name", "この名前を代表表記にする", 'c'),
  TYPE_NAME(Area.CLUSTERS, "Type the name to go by", "代表表記を入力する", 'e'),

  OURS(Area.CONFLICTS, "Keep yours", "自分を残す", '1'),
  THEIRS(Area.CONFLICTS, "Take theirs", "相手を採用", '2'),
  ALL_THEIRS(Area.CONFLICTS, "Take all of theirs", "すべて相手を採用", 'a'),

  DELETE_RUN(Area.MODELS, "Delete the chosen run", "選択中の学習を削除する", SWT.DEL, SWT.MOD1 | SWT.BS);

  /** Where a key works. */
  public enum Area {
    LISTS,
    LABELLING,
    ADJUDICATING,
    GROUPS,
    NAMES,
    TREE,
    DISHES,
    CLUSTERS,
    CONFLICTS,
    MODELS;

    public String title() {
      return switch (this) {
        case LISTS -> say("Lists", "一覧");
        case LABELLING -> say("Labelling and rating", "ラベル付け・評価");
        case ADJUDICATING -> say("Adjudicating", "裁定");

        case GROUPS -> say("Families of copies", "重複のグループ");
        case NAMES -> say("A dictionary's names", "辞書の名前");
        case TREE -> say("The tree of kinds", "種類のツリー");
        case DISHES -> say("Dishes", "料理名");
        case CLUSTERS -> say("Ingredient clusters", "材料名のクラスタ");
        case CONFLICTS -> say("Merging dictionaries", "辞書の統合");
        case MODELS -> say("Models", "モデル");
      };
    }
  }

  private static final Map<Integer, String> ARROWS =
      Map.of(SWT.ARROW_UP, "↑", SWT.ARROW_DOWN, "↓", SWT.ARROW_LEFT, "←", SWT.ARROW_RIGHT, "→");

  private final Area area;
  private final String english;
  private final String japanese;
  private final List<Integer> strokes;

  /** A stroke is an SWT key code or lower-case character, with its modifiers. */
  ShortcutKey(Area area, String english, String japanese, int... strokes) {
    this.area = area;
    this.english = english;
    this.japanese = japanese;
    this.strokes = IntStream.of(strokes).boxed().toList();
  }

  private static int[] digits(int count) {
    return IntStream.range(0, count).map(i -> '1' + i).toArray();
  }

  public Area area() {
    return area;
  }

  public String meaning() {
    return Language.current().pick(english, japanese);
  }

  List<Integer> strokes() {
    return strokes;
  }

  /** Which of its strokes was pressed, if one was. */
  public OptionalInt in(Event event) {
    return KeyStrokes.of(event).stream()
        .mapToInt(strokes::indexOf)
        .filter(at -> at >= 0)
        .findFirst();
  }

  /** For a key whose first stroke goes back and whose others go on: -1 or 1. */
  public static int direction(int stroke) {
    return stroke == 0 ? -1 : 1;
  }

  /** Its first stroke, as this system writes it: Delete, or ⌦ on macOS. */
  public String keyLabel() {
    return write(strokes.get(0));
  }

  /** All its strokes. */
  public String allKeyLabels() {
    return join(strokes.stream().map(ShortcutKey::write).toList());
  }

  /** Several keys on one line. A run of digits is given by its ends. */
  public static String join(List<String> keys) {
    return keys.size() > 3 && keys.get(0).endsWith("1")
        ? keys.get(0) + " – " + keys.size()
        : String.join("   ", keys);
  }

  private static String write(int stroke) {
    int upper = stroke & SWT.MODIFIER_MASK | Character.toUpperCase(stroke & SWT.KEY_MASK);
    return ARROWS.getOrDefault(
        stroke,
        SWTKeySupport.getKeyFormatterForPlatform()
            .format(SWTKeySupport.convertAcceleratorToKeyStroke(upper)));
  }
}
