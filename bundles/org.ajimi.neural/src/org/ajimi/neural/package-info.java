/** The way into libtorch. Nothing here may be loaded outside a worker process. */
@NonNullByDefault
package org.ajimi.neural;

import org.eclipse.jdt.annotation.NonNullByDefault;
