/** The annotator's tab. */
@NonNullByDefault
package org.ajimi.annotation.ui.label;

import org.eclipse.jdt.annotation.NonNullByDefault;
