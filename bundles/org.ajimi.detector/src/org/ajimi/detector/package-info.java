/** A detector: its training, its file, and the order that it gives a campaign. */
@NonNullByDefault
package org.ajimi.detector;

import org.eclipse.jdt.annotation.NonNullByDefault;
