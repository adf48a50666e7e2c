/** The Evaluate perspective: studies, their results, metrics and forms. */
@NonNullByDefault
package org.ajimi.evaluation.ui;

import org.eclipse.jdt.annotation.NonNullByDefault;
