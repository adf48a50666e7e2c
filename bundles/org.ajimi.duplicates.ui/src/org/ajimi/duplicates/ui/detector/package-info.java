/** The tabs that compare, train and apply detectors. */
@NonNullByDefault
package org.ajimi.duplicates.ui.detector;

import org.eclipse.jdt.annotation.NonNullByDefault;
