/** Gathers copies into families, and says which recipe goes in favour of which. */
@NonNullByDefault
package org.ajimi.detector.families;

import org.eclipse.jdt.annotation.NonNullByDefault;
