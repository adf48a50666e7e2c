package org.ajimi.annotation;

import java.util.List;
import java.util.function.Supplier;

/** What item types and question types both have: a name, a title and traits of their own kind. */
public abstract class ItemOrQuestionType<T extends Enum<T>> implements NamedType {
  private final String name;
  private final Supplier<String> title;
  private final List<T> traits;

  ItemOrQuestionType(String name, Supplier<String> title, List<T> traits) {
    this.name = name;
    this.title = title;
    this.traits = traits;
  }

  @Override
  public final String name() {
    return name;
  }

  /** What the form editor calls it, in the language of the moment. */
  public final String title() {
    return title.get();
  }

  public final boolean has(T trait) {
    return traits.contains(trait);
  }
}
