/** Reduces ingredient lines, Japanese and English, to the names in them. */
@NonNullByDefault
package org.ajimi.dictionary.ingredients.lines;

import org.eclipse.jdt.annotation.NonNullByDefault;
