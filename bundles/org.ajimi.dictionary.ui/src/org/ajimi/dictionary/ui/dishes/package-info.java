/** The Dishes tab of the Dictionary perspective. */
@NonNullByDefault
package org.ajimi.dictionary.ui.dishes;

import org.eclipse.jdt.annotation.NonNullByDefault;
