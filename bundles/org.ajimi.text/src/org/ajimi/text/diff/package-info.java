/** Lines up two recipes and marks where they differ. */
@NonNullByDefault
package org.ajimi.text.diff;

import org.eclipse.jdt.annotation.NonNullByDefault;
