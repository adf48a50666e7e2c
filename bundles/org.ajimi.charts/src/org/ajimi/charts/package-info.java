/** The palette, and charts drawn in it off screen. */
@NonNullByDefault
package org.ajimi.charts;

import org.eclipse.jdt.annotation.NonNullByDefault;
