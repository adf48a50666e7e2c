/** The welcome page, and what the Help menu opens. */
@NonNullByDefault
package org.ajimi.ui.help;

import org.eclipse.jdt.annotation.NonNullByDefault;
