/** The sample project, for a first look and for tests. */
@NonNullByDefault
package org.ajimi.sample;

import org.eclipse.jdt.annotation.NonNullByDefault;
