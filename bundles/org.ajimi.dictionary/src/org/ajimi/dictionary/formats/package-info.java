/** Writes a dictionary for other tools: analysers, search engines and thesauri. */
@NonNullByDefault
package org.ajimi.dictionary.formats;

import org.eclipse.jdt.annotation.NonNullByDefault;
