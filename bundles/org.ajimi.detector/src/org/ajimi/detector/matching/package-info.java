/** Checks recipes, imported or not, against the corpus. */
@NonNullByDefault
package org.ajimi.detector.matching;

import org.eclipse.jdt.annotation.NonNullByDefault;
