/** Finds burst posters and candidate pairs, and samples pairs for labelling. */
@NonNullByDefault
package org.ajimi.duplicates;

import org.eclipse.jdt.annotation.NonNullByDefault;
