/** What the Evaluate perspective's views share. */
@NonNullByDefault
package org.ajimi.evaluation.ui;

import org.eclipse.jdt.annotation.NonNullByDefault;
