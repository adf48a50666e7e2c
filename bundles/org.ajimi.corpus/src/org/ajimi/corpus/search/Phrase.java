package org.ajimi.corpus.search;

import java.util.List;

/**
 * Terms of the index that must stand at given distances from one place.
 *
 * @param exceptions the phrase does not count at a place where one of these stands too
 */
record Phrase(List<PhrasePart> parts, List<List<PhrasePart>> exceptions) {}
