/** What every other bundle shares: recipes, progress, errors and the interface language. */
@NonNullByDefault
package org.ajimi.core;

import org.eclipse.jdt.annotation.NonNullByDefault;
