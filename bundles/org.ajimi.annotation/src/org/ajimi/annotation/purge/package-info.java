/** Removes recipe text and photos from a project, and keeps its ids and labels. */
@NonNullByDefault
package org.ajimi.annotation.purge;

import org.eclipse.jdt.annotation.NonNullByDefault;
