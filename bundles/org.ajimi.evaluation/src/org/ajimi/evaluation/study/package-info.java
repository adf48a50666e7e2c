/** Sets a study up: its recipes and titles, or ratings that were gathered elsewhere. */
@NonNullByDefault
package org.ajimi.evaluation.study;

import org.eclipse.jdt.annotation.NonNullByDefault;
