/** Commands that find candidate pairs. */
@NonNullByDefault
package org.ajimi.commands.duplicates;

import org.eclipse.jdt.annotation.NonNullByDefault;
