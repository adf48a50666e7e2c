/** The File menu's dialogs for photos. */
@NonNullByDefault
package org.ajimi.photos.ui;

import org.eclipse.jdt.annotation.NonNullByDefault;
