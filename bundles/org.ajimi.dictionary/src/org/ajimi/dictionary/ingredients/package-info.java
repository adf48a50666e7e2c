/** The ingredient names of a corpus, the clusters proposed for them, and a curator's rulings. */
@NonNullByDefault
package org.ajimi.dictionary.ingredients;

import org.eclipse.jdt.annotation.NonNullByDefault;
