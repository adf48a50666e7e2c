/** Runs libtorch in a process of its own, so that its crashes end only that process. */
@NonNullByDefault
package org.ajimi.neural.worker;

import org.eclipse.jdt.annotation.NonNullByDefault;
