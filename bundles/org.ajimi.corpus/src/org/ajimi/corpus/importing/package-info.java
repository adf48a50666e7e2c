/** Turns rows of users' files into recipes of the corpus. */
@NonNullByDefault
package org.ajimi.corpus.importing;

import org.eclipse.jdt.annotation.NonNullByDefault;
