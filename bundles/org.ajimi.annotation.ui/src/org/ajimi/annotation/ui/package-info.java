/** The Label perspective: its campaign chooser and tabs. */
@NonNullByDefault
package org.ajimi.annotation.ui;

import org.eclipse.jdt.annotation.NonNullByDefault;
