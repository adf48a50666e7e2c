/** Commands for the corpus. */
@NonNullByDefault
package org.ajimi.commands.corpus;

import org.eclipse.jdt.annotation.NonNullByDefault;
