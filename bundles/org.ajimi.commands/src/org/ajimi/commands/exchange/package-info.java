/** Commands that carry a campaign's items, answers and results in files. */
@NonNullByDefault
package org.ajimi.commands.exchange;

import org.eclipse.jdt.annotation.NonNullByDefault;
