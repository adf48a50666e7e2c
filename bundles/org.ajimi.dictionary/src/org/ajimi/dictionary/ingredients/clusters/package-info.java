/** Finds the names that may mean one ingredient, and says why. */
@NonNullByDefault
package org.ajimi.dictionary.ingredients.clusters;

import org.eclipse.jdt.annotation.NonNullByDefault;
