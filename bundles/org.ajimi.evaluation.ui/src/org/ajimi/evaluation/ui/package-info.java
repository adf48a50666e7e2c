/** What the Evaluate perspective's tabs share: their state and their site. */
@NonNullByDefault
package org.ajimi.evaluation.ui;

import org.eclipse.jdt.annotation.NonNullByDefault;
