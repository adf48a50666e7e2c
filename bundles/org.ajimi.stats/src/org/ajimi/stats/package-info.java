/** Agreement coefficients and their intervals, over labels coded from 0. */
@NonNullByDefault
package org.ajimi.stats;

import org.eclipse.jdt.annotation.NonNullByDefault;
