package org.ajimi.corpus;

import java.util.Optional;
import org.ajimi.core.Posted;

/** Who posted a recipe, and when. The author is empty if unknown. */
public record Posting(String id, String author, Optional<Posted> posted) {}
