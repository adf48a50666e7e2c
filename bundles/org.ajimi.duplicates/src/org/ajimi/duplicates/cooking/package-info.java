/** Finds recipes that cook the same thing, whatever their wording. */
@NonNullByDefault
package org.ajimi.duplicates.cooking;

import org.eclipse.jdt.annotation.NonNullByDefault;
