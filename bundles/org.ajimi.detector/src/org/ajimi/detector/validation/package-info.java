/** The cross-validated table of feature sets by classifiers. */
@NonNullByDefault
package org.ajimi.detector.validation;

import org.eclipse.jdt.annotation.NonNullByDefault;
