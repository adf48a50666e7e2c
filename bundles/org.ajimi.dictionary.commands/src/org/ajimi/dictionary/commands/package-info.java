/** The commands that both dictionaries have. */
@NonNullByDefault
package org.ajimi.dictionary.commands;

import org.eclipse.jdt.annotation.NonNullByDefault;
