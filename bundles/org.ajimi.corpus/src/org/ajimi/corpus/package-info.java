/** A project's recipes: storage, paging, photos and export. */
@NonNullByDefault
package org.ajimi.corpus;

import org.eclipse.jdt.annotation.NonNullByDefault;
