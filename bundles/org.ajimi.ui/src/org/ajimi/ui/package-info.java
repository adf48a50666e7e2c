/** What every screen builds on: the open project, background jobs and settings. */
@NonNullByDefault
package org.ajimi.ui;

import org.eclipse.jdt.annotation.NonNullByDefault;
