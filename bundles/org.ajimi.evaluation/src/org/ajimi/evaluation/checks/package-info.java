/** What a machine can tell of a title. Evaluators never see it. */
@NonNullByDefault
package org.ajimi.evaluation.checks;

import org.eclipse.jdt.annotation.NonNullByDefault;
