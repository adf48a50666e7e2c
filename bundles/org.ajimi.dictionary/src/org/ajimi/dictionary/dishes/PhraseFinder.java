package org.ajimi.dictionary.dishes;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.ajimi.dictionary.dishes.DishMentions.Place;
import org.ajimi.dictionary.dishes.DishTerm.Role;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The default method. Symbols and spaces divide a title into phrases, and each is read from its
 * end, word by word. What follows a name tells whether it may be the dish, and how surely. {@link
 * DishMentions} chooses among those that may.
 */
final class PhraseFinder implements DishFinder {
  /** A full name with nothing under it, which no earlier word can beat. */
  private static final byte FINAL = 1;

  private static final byte CHECK_BOUNDARY = 2;
  private static final byte REJECTED = 3;

  /** The length of 保存方法. */
  private static final int BARE_TECHNIQUE = 4;

  private final ReversedTrie trie;
  private final DishTerm[] terms;
  private final byte[] traits;
  private final CompoundNames compounds;
  private final NormalisedTitle title = new NormalisedTitle();
  private final DishMentions mentions = new DishMentions(this::term);
  private @Nullable DishTerm extraName;
  private int stemEnd;
  private boolean namesTechnique;

  /** Where the leftmost rejected word so far begins. It hides names, and changes nothing else. */
  private int hiddenFrom;

  PhraseFinder(ReversedTrie trie, DishTerm[] terms, byte[] traits, CompoundNames compounds) {
    this.compounds = compounds;
    this.traits = traits;
    this.trie = trie;
    this.terms = terms;
  }

  /** What the inner loop must know of each term, in less memory than the terms take. */
  static byte[] traits(DishTerm[] terms) {
    Set<String> kinds = new HashSet<>();
    for (DishTerm term : terms) {
      kinds.addAll(term.kinds());
    }
    byte[] traits = new byte[terms.length];
    for (int at = 0; at < terms.length; at++) {
      DishTerm term = terms[at];
      if (term.role() == Role.REJECTED) {
        traits[at] = REJECTED;
      } else if (term.isName() && WordStarts.needsBoundaryCheck(term.spelling())) {
        traits[at] = CHECK_BOUNDARY;
      } else if (term.role() == Role.DISH && !kinds.contains(term.dish())) {
        traits[at] = FINAL;
      }
    }
    return traits;
  }

  @Override
  public int find(char[] text, int from, int to) {
    // Many titles end in a final name and a few symbols, and need not be read any further.
    int end = to;
    char last = 0;
    while (end > from
        && (last = NormalisedTitle.known(text[end - 1])) != 0
        && NormalisedTitle.kind(last) == NormalisedTitle.SYMBOL) {
      end--;
    }
    int found =
        NormalisedTitle.kind(last) >= NormalisedTitle.FOREIGN
            ? trie.longest(text, from, end, true)
            : NONE;
    if (found != NONE && traits[found] == FINAL) {
      return found;
    }
    if (!hasDish(text, from, to)) {
      return NONE;
    }
    int chosen = mentions.choose();
    found = mentions.term(chosen);
    return compounds.completed(title, found, startOf(found, mentions.end(chosen)));
  }

  private boolean hasDish(char[] text, int from, int to) {
    title.read(text, from, to);
    mentions.clear();
    stemEnd = 0;
    namesTechnique = false;
    hiddenFrom = Integer.MAX_VALUE;
    char closing = 0;
    boolean isLast = true;
    int at = title.length;
    while (at > 0) {
      byte kind = title.kind(at - 1);
      if (kind < NormalisedTitle.FOREIGN) {
        at--;
        closing = title.closingBefore(at, closing);
        continue;
      }
      int start = title.phraseStart(at);
      if (closing == 0 && isBareTechnique(start, at)) {
        namesTechnique = true;
        break;
      }
      readPhrase(start, at, placeOf(at, closing, isLast));
      isLast = false;
      at = start;
    }
    return namesTechnique ? mentions.isSure() : !mentions.isEmpty();
  }

  /** Of a name that ends a phrase, within this closing bracket or none. */
  private Place placeOf(int phraseEnd, char closing, boolean isLast) {
    if (closing != 0 && title.isOpened(phraseEnd)) {
      return closing == ')' ? Place.REMARK : Place.HEADING;
    }
    return !isLast && title.joinsList(phraseEnd) ? Place.QUALIFIED : Place.PHRASE_END;
  }

  /** In パスタ☆茹で方 the phrase before is what the technique is for, and so no dish. */
  private boolean isBareTechnique(int start, int end) {
    char last = title.chars[end - 1];
    if (end - start > BARE_TECHNIQUE || last != '方' && last != '法') {
      return false;
    }
    int found = longest(end);
    return found != NONE && term(found).role() == Role.TECHNIQUE;
  }

  /** Passes over tails and decoration to the phrase's last word. */
  private void readPhrase(int start, int phraseEnd, Place phrasePlace) {
    Place place = phrasePlace;
    int end = phraseEnd;
    while (end > start) {
      int found = longest(end);
      Role role = found == NONE ? Role.USE : term(found).role();
      int shorter = found == NONE ? title.withoutDecoration(end) : startOf(found, end);
      boolean passed = found == NONE ? shorter < end : role == Role.TAIL || role == Role.LIKENESS;
      if (!passed) {
        if (phrasePlace != Place.REMARK && phrasePlace != Place.HEADING) {
          noteLastWord(role, end);
        }
        readFromLastWord(found, start, end, place);
        return;
      }
      place = role == Role.LIKENESS ? place.worse(Place.QUALIFIED) : place;
      end = shorter;
    }
  }

  /** Once a later phrase has a sure name, only an earlier one's last word can refine it. */
  private void readFromLastWord(int found, int start, int end, Place place) {
    Role role = found == NONE ? Role.NO_DISH : term(found).role();
    boolean isName = found != NONE && term(found).isName();
    boolean settled = mentions.isSure();
    if (isName) {
      mention(found, start, end, place);
    }
    if (!settled && role != Role.TECHNIQUE) {
      readWords(start, isName ? startOf(found, end) : end, role, place);
    }
  }

  /**
   * Finds the names before a phrase's last word. Before a serving or a garnish they count nearly as
   * if they ended the phrase, even with の: 唐揚げ弁当, 焼きりんごのアイス添え.
   */
  private void readWords(int start, int from, Role last, Place place) {
    boolean served = last == Role.SERVING || last == Role.GARNISH;
    Role next = last;
    int end = from;
    while (end > start) {
      int found = longest(end);
      if (found == NONE) {
        next = Role.NO_DISH;
        end--;
        continue;
      }
      DishTerm term = term(found);
      if ((term.isFullName() || served && term.role() == Role.VAGUE && next != Role.NO_DISH)
          && mayBeDish(found, end, next)) {
        Place inside = next == Role.NO_DISH ? Place.LOOSE : Place.MID_PHRASE;
        mention(found, start, end, place.worse(served ? Place.QUALIFIED : inside));
      }
      next = following(term, next, served);
      end = startOf(found, end);
    }
  }

  /** What follows the word before this one. The "de" of シチューの素de reaches back to シチュー. */
  private static Role following(DishTerm term, Role next, boolean served) {
    if (served && term.spelling().equals("の")) {
      return next == Role.SERVING ? next : Role.TAIL;
    }
    return next == Role.USE && term.role() == Role.LIKENESS ? next : term.role();
  }

  private boolean mayBeDish(int found, int end, Role next) {
    return switch (next) {
      case GARNISH, USE -> false;
      case SERVING, LIKENESS -> true;
      default -> WordStarts.isWholeWord(title, startOf(found, end), end, next != Role.NO_DISH);
    };
  }

  /** The name tried by {@link #findsWith} is never hidden, so that a rejection lowers no gain. */
  private void mention(int found, int phraseStart, int end, Place place) {
    int start = startOf(found, end);
    if (start < hiddenFrom || found == terms.length) {
      mentions.add(found, end, place, start == phraseStart);
    }
  }

  /**
   * An unknown word, which counts as a use, may be a new name. A ー after it was passed over as a
   * tail, but is likelier to be its last letter.
   */
  private void noteLastWord(Role role, int end) {
    namesTechnique |= role == Role.TECHNIQUE;
    if (role == Role.USE && stemEnd == 0 && title.kind(end - 1) > NormalisedTitle.FOREIGN) {
      stemEnd = end < title.length && title.chars[end] == 'ー' ? end + 1 : end;
    }
  }

  /** The longest term that ends here, is not rejected and does not begin within a word. */
  private int longest(int end) {
    int found = trie.longest(title.chars, 0, end);
    while (found != NONE
        && (traits[found] == REJECTED
            || traits[found] == CHECK_BOUNDARY
                && !WordStarts.startsWord(title, startOf(found, end), end))) {
      if (traits[found] == REJECTED) {
        hiddenFrom = Math.min(hiddenFrom, startOf(found, end));
      }
      found = trie.longest(title.chars, startOf(found, end) + 1, end);
    }
    DishTerm extra = extraName;
    return extra != null && beats(extra, found, end) ? terms.length : found;
  }

  private boolean beats(DishTerm extra, int found, int end) {
    String spelling = extra.spelling();
    int start = end - spelling.length();
    return start >= 0
        && (found == NONE || terms[found].spelling().length() <= spelling.length())
        && Arrays.equals(title.chars, start, end, spelling.toCharArray(), 0, spelling.length())
        && (!WordStarts.needsBoundaryCheck(spelling) || WordStarts.startsWord(title, start, end));
  }

  private int startOf(int found, int end) {
    return end - term(found).spelling().length();
  }

  private DishTerm term(int index) {
    return index < terms.length ? terms[index] : Objects.requireNonNull(extraName);
  }

  @Override
  public boolean findsWith(DishTerm name, char[] text) {
    extraName = name;
    boolean finds = hasDish(text, 0, text.length);
    extraName = null;
    return finds;
  }

  @Override
  public String stem(char[] text) {
    hasDish(text, 0, text.length);
    return new String(title.chars, 0, namesTechnique ? 0 : stemEnd);
  }
}
