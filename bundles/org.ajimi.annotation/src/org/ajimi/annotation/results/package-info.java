/** What the lead reads from a campaign, and the final labels that they decide. */
@NonNullByDefault
package org.ajimi.annotation.results;

import org.eclipse.jdt.annotation.NonNullByDefault;
