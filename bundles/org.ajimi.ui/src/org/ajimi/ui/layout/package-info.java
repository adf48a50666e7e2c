/** How the stacks of views look, and how they are arranged. */
@NonNullByDefault
package org.ajimi.ui.layout;

import org.eclipse.jdt.annotation.NonNullByDefault;
