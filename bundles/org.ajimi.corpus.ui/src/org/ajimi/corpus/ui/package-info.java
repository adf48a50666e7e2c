/** The Corpus perspective and the import wizard. */
@NonNullByDefault
package org.ajimi.corpus.ui;

import org.eclipse.jdt.annotation.NonNullByDefault;
