/** Starts, follows and closes a study. */
@NonNullByDefault
package org.ajimi.evaluation.ui.study;

import org.eclipse.jdt.annotation.NonNullByDefault;
