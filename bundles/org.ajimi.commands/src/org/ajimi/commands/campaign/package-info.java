/** Commands that run a campaign. */
@NonNullByDefault
package org.ajimi.commands.campaign;

import org.eclipse.jdt.annotation.NonNullByDefault;
