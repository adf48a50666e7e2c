/** Designs forms, and keeps their versions in the project's folder. */
@NonNullByDefault
package org.ajimi.evaluation.forms;

import org.eclipse.jdt.annotation.NonNullByDefault;
