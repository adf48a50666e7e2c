/** Labelled pairs from campaigns and tables, and their features. */
@NonNullByDefault
package org.ajimi.detector.labels;

import org.eclipse.jdt.annotation.NonNullByDefault;
