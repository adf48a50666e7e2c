/** The Duplicates perspective. */
@NonNullByDefault
package org.ajimi.duplicates.ui;

import org.eclipse.jdt.annotation.NonNullByDefault;
