package org.ajimi.dictionary.ingredients.lines;

import java.util.Optional;

/** One ingredient of a line, as it is written there. The name is in NFKC and lower case. */
public record LineItem(String name, Optional<Amount> amount) {}
