/** Gives the ingredients of lines their canonical names and weights, and writes them as rows. */
@NonNullByDefault
package org.ajimi.dictionary.ingredients.parsing;

import org.eclipse.jdt.annotation.NonNullByDefault;
