/** The commands of the photos group. */
@NonNullByDefault
package org.ajimi.photos.commands;

import org.eclipse.jdt.annotation.NonNullByDefault;
