/** The folders of training runs, as every edition must know them. */
@NonNullByDefault
package org.ajimi.evaluation.runs;

import org.eclipse.jdt.annotation.NonNullByDefault;
