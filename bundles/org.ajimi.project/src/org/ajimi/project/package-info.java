/** The project folder and its databases. */
@NonNullByDefault
package org.ajimi.project;

import org.eclipse.jdt.annotation.NonNullByDefault;
