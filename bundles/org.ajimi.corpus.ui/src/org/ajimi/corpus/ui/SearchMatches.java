package org.ajimi.corpus.ui;

import org.ajimi.corpus.search.SearchIndex;

/** The recipes that the Recipes view has found, which it puts in its perspective's context. */
record SearchMatches(SearchIndex index, int[] numbers) {}
