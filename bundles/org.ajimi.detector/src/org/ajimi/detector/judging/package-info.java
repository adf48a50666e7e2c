/** Judges candidates, and proposes what to remove and what to rank lower. */
@NonNullByDefault
package org.ajimi.detector.judging;

import org.eclipse.jdt.annotation.NonNullByDefault;
