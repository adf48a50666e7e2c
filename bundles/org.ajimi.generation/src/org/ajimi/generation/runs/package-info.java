/** Training runs as a project keeps them, and what users do with them. It loads no libtorch. */
@NonNullByDefault
package org.ajimi.generation.runs;

import org.eclipse.jdt.annotation.NonNullByDefault;
