/** The jobs that run in a worker process. */
@NonNullByDefault
package org.ajimi.generation.work;

import org.eclipse.jdt.annotation.NonNullByDefault;
