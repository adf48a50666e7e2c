/** The widgets that every screen shares, all in one theme. */
@NonNullByDefault
package org.ajimi.ui.widgets;

import org.eclipse.jdt.annotation.NonNullByDefault;
