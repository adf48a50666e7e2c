/** Vectors of photos, and what they tell about duplicates. */
@NonNullByDefault
package org.ajimi.photos;

import org.eclipse.jdt.annotation.NonNullByDefault;
