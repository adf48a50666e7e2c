/** Classifiers for a plain table of numbers, which know nothing of recipes. */
@NonNullByDefault
package org.ajimi.detector.learning;

import org.eclipse.jdt.annotation.NonNullByDefault;
