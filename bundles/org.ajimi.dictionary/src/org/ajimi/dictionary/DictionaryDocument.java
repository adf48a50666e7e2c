package org.ajimi.dictionary;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.ajimi.dictionary.DictionaryLine.Verb;
import org.ajimi.model.dictionary.BroaderTerm;
import org.ajimi.model.dictionary.DictionaryFactory;
import org.ajimi.model.dictionary.Headword;
import org.ajimi.model.dictionary.Lexicon;
import org.ajimi.model.dictionary.Named;
import org.ajimi.model.dictionary.Reading;
import org.ajimi.model.dictionary.Separation;
import org.ajimi.model.dictionary.StarterEdition;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * A dictionary as an EMF model, which edits, undo and redo change in place. One thread uses it at a
 * time; others read its snapshots.
 */
public final class DictionaryDocument {
  private static final Comparator<Named> FILE_ORDER =
      Comparator.comparing(DictionaryDocument::toLine);

  private final Lexicon lexicon = DictionaryFactory.eINSTANCE.createLexicon();

  /** The elements by {@link DictionaryLine#subject}, so that no operation scans them all. */
  private final Map<String, List<Named>> subjects = new HashMap<>();

  /** Headwords by the key of their canonical form. */
  private final Map<String, Set<Headword>> variants = new HashMap<>();

  /** Empty from a change of the model until the next snapshot is asked for. */
  private Optional<DictionarySnapshot> current;

  DictionaryDocument(DictionarySnapshot snapshot) {
    snapshot.lines().forEach(this::insert);
    current = Optional.of(snapshot);
  }

  /** The same object until the model changes. */
  public DictionarySnapshot snapshot() {
    if (current.isEmpty()) {
      List<DictionaryLine> lines = new ArrayList<>();
      lexicon.getComments().forEach(text -> lines.add(new DictionaryLine(Verb.COMMENT, text, "")));
      lexicon.eContents().forEach(element -> lines.add(toLine(element)));
      current = Optional.of(new DictionarySnapshot(lines));
    }
    return current.orElseThrow();
  }

  /** Accepts a name. One that is accepted already keeps its canonical form. */
  public void accept(String name) {
    if (headword(name).isEmpty()) {
      put(DictionaryLine.name(name, ""));
    }
  }

  /** Puts a name, with its own variants, under the canonical form of another. Accepts both. */
  public void makeVariant(String name, String of) {
    if (DictionaryLine.key(name).equals(DictionaryLine.key(of))) {
      accept(name);
      return;
    }
    if (DictionaryLine.key(root(of)).equals(DictionaryLine.key(name))) {
      put(DictionaryLine.name(spelling(of), ""));
    }
    String canonical = root(of);
    accept(canonical);
    put(DictionaryLine.name(spelling(name), canonical));
    variantsOf(name).forEach(variant -> setCanonical(variant, canonical));
    moveBroader(name, canonical);
  }

  /** The receiver keeps a broader term of its own. */
  private void moveBroader(String from, String to) {
    Optional<String> moving = broaderOf(from);
    drop(DictionaryLine.subject(Verb.BROADER, from));
    if (broaderOf(to).filter(own -> !isSameGroup(own, to)).isEmpty()) {
      drop(DictionaryLine.subject(Verb.BROADER, to));
      moving
          .filter(above -> !isSameGroup(above, to))
          .ifPresent(above -> put(DictionaryLine.broader(to, above)));
    }
  }

  private Optional<String> broaderOf(String name) {
    return elements(DictionaryLine.subject(Verb.BROADER, name)).stream()
        .map(element -> toLine(element).other())
        .findFirst();
  }

  private boolean isSameGroup(String one, String another) {
    return DictionaryLine.key(root(one)).equals(DictionaryLine.key(root(another)));
  }

  /** Makes a name, with its variants, a kind of another; or of nothing, if that is empty. */
  public void setBroader(String name, String broader) {
    if (broader.isBlank()) {
      dropBroader(name);
    } else {
      replaceBroader(DictionaryLine.broader(root(name), root(broader)));
    }
  }

  /** Makes this the one broader term of its name's group. */
  void replaceBroader(DictionaryLine line) {
    dropBroader(line.name());
    put(line);
  }

  private void dropBroader(String name) {
    Set<String> seen = new HashSet<>();
    for (var group = new ArrayDeque<>(List.of(root(name))); !group.isEmpty(); ) {
      String member = group.remove();
      if (seen.add(member)) {
        drop(DictionaryLine.subject(Verb.BROADER, member));
        variantsOf(member).forEach(variant -> group.add(variant.getName()));
      }
    }
  }

  /** With an empty reading, it is left to be guessed. */
  public void setReading(String name, String kana) {
    drop(DictionaryLine.subject(Verb.READING, name));
    if (!kana.isBlank()) {
      put(DictionaryLine.reading(spelling(name), kana));
    }
  }

  /** Makes a variant the canonical form of its group. */
  public void makeCanonical(String name) {
    makeVariant(root(name), name);
  }

  /** Takes a variant out of its group, and keeps it as a name of its own. */
  public void detach(String name) {
    put(DictionaryLine.name(spelling(name), ""));
  }

  /**
   * Removes a name, or its rejection. Its first variant becomes the canonical form, and takes its
   * place in the tree. Without one, the name stays there only if others are under it.
   */
  public void remove(String name) {
    List<Headword> orphans = variantsOf(name);
    String above = headword(name).map(Headword::getCanonical).orElse("");
    for (Headword orphan : orphans) {
      setCanonical(orphan, above.isEmpty() ? orphans.get(0).getName() : above);
    }
    String heir = above.isEmpty() && !orphans.isEmpty() ? orphans.get(0).getName() : above;
    drop(DictionaryLine.key(name));
    setReading(name, "");
    List<String> under = narrowerOf(name);
    if (!heir.isEmpty()) {
      moveBroader(name, root(heir));
      under.stream()
          .filter(child -> !isSameGroup(child, heir))
          .forEach(child -> put(DictionaryLine.broader(child, root(heir))));
    } else if (under.isEmpty()) {
      drop(DictionaryLine.subject(Verb.BROADER, name));
    }
  }

  private List<String> narrowerOf(String name) {
    String key = DictionaryLine.key(name);
    return lexicon.getBroaderTerms().stream()
        .filter(term -> DictionaryLine.key(term.getBroader()).equals(key))
        .map(BroaderTerm::getName)
        .toList();
  }

  /** Removes a name if it is there, and records that it is not to be suggested. */
  public void reject(String name) {
    remove(name);
    put(DictionaryLine.rejected(name));
  }

  /** Forbids merging two names. If they are merged now, a variant leaves the group. */
  public void separate(String one, String another) {
    put(DictionaryLine.apart(one, another));
    for (String leaving : List.of(another, one)) {
      if (isSameGroup(one, another) && headword(leaving).isPresent()) {
        detach(leaving);
      }
    }
  }

  /** Removes the pair recorded by {@link #separate}. */
  public void allowMerging(String one, String another) {
    drop(DictionaryLine.apart(one, another).subject());
  }

  /** Sets the one line on a subject. */
  void put(DictionaryLine line) {
    drop(line.subject());
    insert(line);
  }

  void drop(String subject) {
    List.copyOf(elements(subject)).forEach(this::delete);
  }

  /** Applies a change from the history. Empty, and perhaps half done, if its lines have changed. */
  Optional<DictionaryChange> replay(DictionaryChange change) {
    Set<String> free = new HashSet<>();
    change.added().forEach(line -> free.add(line.subject()));
    for (DictionaryLine line : change.removed()) {
      free.remove(line.subject());
      Optional<Named> element =
          elements(line.subject()).stream().filter(it -> toLine(it).equals(line)).findFirst();
      if (element.isEmpty()) {
        return Optional.empty();
      }
      delete(element.get());
    }
    boolean fits = free.stream().allMatch(subject -> elements(subject).isEmpty());
    change.added().forEach(this::insert);
    return fits ? Optional.of(change) : Optional.empty();
  }

  private List<Named> elements(String subject) {
    return subjects.getOrDefault(subject, List.of());
  }

  private void delete(Named element) {
    elements(toLine(element).subject()).remove(element);
    if (element instanceof Headword headword) {
      siblingsOf(headword).remove(headword);
    }
    EcoreUtil.remove(element);
    current = Optional.empty();
  }

  /** Comments and the edition of the starter stay. */
  void clear() {
    lexicon.getHeadwords().clear();
    lexicon.getRejections().clear();
    lexicon.getSeparations().clear();
    lexicon.getBroaderTerms().clear();
    lexicon.getReadings().clear();
    subjects
        .values()
        .removeIf(elements -> elements.stream().noneMatch(StarterEdition.class::isInstance));
    variants.clear();
    current = Optional.empty();
  }

  private void insert(DictionaryLine line) {
    current = Optional.empty();
    switch (line.verb()) {
      case COMMENT -> lexicon.getComments().add(line.name());
      case NAME -> {
        Headword headword = indexed(DictionaryFactory.eINSTANCE.createHeadword(), line);
        lexicon.getHeadwords().add(headword);
        setCanonical(headword, line.other());
      }
      case REJECTED ->
          lexicon.getRejections().add(indexed(DictionaryFactory.eINSTANCE.createRejection(), line));
      case APART -> {
        Separation separation = indexed(DictionaryFactory.eINSTANCE.createSeparation(), line);
        separation.setOther(line.other());
        lexicon.getSeparations().add(separation);
      }
      case BROADER -> {
        BroaderTerm term = indexed(DictionaryFactory.eINSTANCE.createBroaderTerm(), line);
        term.setBroader(line.other());
        lexicon.getBroaderTerms().add(term);
      }
      case READING -> {
        Reading reading = indexed(DictionaryFactory.eINSTANCE.createReading(), line);
        reading.setKatakana(line.other());
        lexicon.getReadings().add(reading);
      }
      case STARTER ->
          lexicon
              .getStarterEditions()
              .add(indexed(DictionaryFactory.eINSTANCE.createStarterEdition(), line));
    }
  }

  private <N extends Named> N indexed(N element, DictionaryLine line) {
    element.setName(line.name());
    subjects.computeIfAbsent(line.subject(), subject -> new ArrayList<>(1)).add(element);
    return element;
  }

  private void setCanonical(Headword headword, String canonical) {
    siblingsOf(headword).remove(headword);
    headword.setCanonical(DictionaryLine.name(headword.getName(), canonical).other());
    siblingsOf(headword).add(headword);
    current = Optional.empty();
  }

  private Set<Headword> siblingsOf(Headword headword) {
    return variants.computeIfAbsent(
        DictionaryLine.key(headword.getCanonical()), key -> new HashSet<>());
  }

  private List<Headword> variantsOf(String name) {
    return variants.getOrDefault(DictionaryLine.key(name), Set.of()).stream()
        .sorted(FILE_ORDER)
        .toList();
  }

  private Optional<Headword> headword(String name) {
    return elements(DictionaryLine.key(name)).stream()
        .filter(Headword.class::isInstance)
        .map(Headword.class::cast)
        .min(FILE_ORDER);
  }

  private String spelling(String name) {
    return headword(name).map(Headword::getName).orElse(name);
  }

  private String root(String name) {
    Set<String> seen = new HashSet<>();
    String root = name;
    for (String next = name; !next.isEmpty() && seen.add(DictionaryLine.key(next)); ) {
      root = spelling(next);
      next = headword(next).map(Headword::getCanonical).orElse("");
    }
    return root;
  }

  private static DictionaryLine toLine(EObject element) {
    if (element instanceof Headword headword) {
      return new DictionaryLine(Verb.NAME, headword.getName(), headword.getCanonical());
    }
    if (element instanceof Separation pair) {
      return new DictionaryLine(Verb.APART, pair.getName(), pair.getOther());
    }
    if (element instanceof BroaderTerm term) {
      return new DictionaryLine(Verb.BROADER, term.getName(), term.getBroader());
    }
    if (element instanceof Reading reading) {
      return new DictionaryLine(Verb.READING, reading.getName(), reading.getKatakana());
    }
    return new DictionaryLine(
        element instanceof StarterEdition ? Verb.STARTER : Verb.REJECTED,
        ((Named) element).getName(),
        "");
  }
}
