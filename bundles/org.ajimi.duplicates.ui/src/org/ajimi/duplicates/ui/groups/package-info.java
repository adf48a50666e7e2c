/** The Groups view. */
@NonNullByDefault
package org.ajimi.duplicates.ui.groups;

import org.eclipse.jdt.annotation.NonNullByDefault;
