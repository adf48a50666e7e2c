/** ROUGE, BLEU and chrF, equal to those of rouge-score and sacreBLEU on the same tokens. */
@NonNullByDefault
package org.ajimi.evaluation.metrics;

import org.eclipse.jdt.annotation.NonNullByDefault;
