/** What the lead does to start and steer a campaign. */
@NonNullByDefault
package org.ajimi.annotation.setup;

import org.eclipse.jdt.annotation.NonNullByDefault;
