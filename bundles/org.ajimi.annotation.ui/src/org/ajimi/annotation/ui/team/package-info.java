/** How work travels and is kept: packages, other tools, the server and backups. */
@NonNullByDefault
package org.ajimi.annotation.ui.team;

import org.eclipse.jdt.annotation.NonNullByDefault;
