/** The Models perspective: training runs, their comparison, a playground and the kitchen. */
@NonNullByDefault
package org.ajimi.generation.ui;

import org.eclipse.jdt.annotation.NonNullByDefault;
