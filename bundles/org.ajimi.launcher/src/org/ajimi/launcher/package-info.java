/** Starts an installed product: on a plain class path or in Equinox, with what a user has added. */
@NonNullByDefault
package org.ajimi.launcher;

import org.eclipse.jdt.annotation.NonNullByDefault;
