/** The Ingredients tab, where a curator rules on proposed clusters. */
@NonNullByDefault
package org.ajimi.dictionary.ui.ingredients;

import org.eclipse.jdt.annotation.NonNullByDefault;
