/** The commands that find and cluster ingredient names. */
@NonNullByDefault
package org.ajimi.dictionary.commands.ingredients;

import org.eclipse.jdt.annotation.NonNullByDefault;
