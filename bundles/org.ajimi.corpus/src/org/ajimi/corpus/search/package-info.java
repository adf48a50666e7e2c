/** Finds recipes by any part of their text, through a Lucene index in the project's cache. */
@NonNullByDefault
package org.ajimi.corpus.search;

import org.eclipse.jdt.annotation.NonNullByDefault;
