/** Finds the dish that a title names, for one title or for a corpus. */
@NonNullByDefault
package org.ajimi.dictionary.dishes;

import org.eclipse.jdt.annotation.NonNullByDefault;
