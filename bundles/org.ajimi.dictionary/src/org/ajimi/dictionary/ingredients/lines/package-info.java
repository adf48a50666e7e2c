/** Reads ingredient lines, Japanese and English, as names and amounts. */
@NonNullByDefault
package org.ajimi.dictionary.ingredients.lines;

import org.eclipse.jdt.annotation.NonNullByDefault;
