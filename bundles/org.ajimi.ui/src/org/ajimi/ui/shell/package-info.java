/** The window: its start, its header and status bar, and its menu commands. */
@NonNullByDefault
package org.ajimi.ui.shell;

import org.eclipse.jdt.annotation.NonNullByDefault;
