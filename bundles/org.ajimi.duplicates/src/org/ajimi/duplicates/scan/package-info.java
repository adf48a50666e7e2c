/** The exact search for each recipe's most similar earlier recipe. */
@NonNullByDefault
package org.ajimi.duplicates.scan;

import org.eclipse.jdt.annotation.NonNullByDefault;
