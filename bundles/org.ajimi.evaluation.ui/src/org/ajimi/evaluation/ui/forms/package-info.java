/** The form editor. */
@NonNullByDefault
package org.ajimi.evaluation.ui.forms;

import org.eclipse.jdt.annotation.NonNullByDefault;
