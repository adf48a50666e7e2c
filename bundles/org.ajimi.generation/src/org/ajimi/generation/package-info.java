/** Trains title generators, and suggests titles with them. */
@NonNullByDefault
package org.ajimi.generation;

import org.eclipse.jdt.annotation.NonNullByDefault;
