/** The lead's tabs. */
@NonNullByDefault
package org.ajimi.annotation.ui.lead;

import org.eclipse.jdt.annotation.NonNullByDefault;
