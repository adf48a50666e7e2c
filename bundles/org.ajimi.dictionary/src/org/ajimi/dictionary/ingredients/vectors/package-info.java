/** Word2vec over ingredient lists. */
@NonNullByDefault
package org.ajimi.dictionary.ingredients.vectors;

import org.eclipse.jdt.annotation.NonNullByDefault;
