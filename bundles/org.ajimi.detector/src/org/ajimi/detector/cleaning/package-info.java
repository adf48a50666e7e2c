/** Writes a corpus without its copies, from a project or straight from files. */
@NonNullByDefault
package org.ajimi.detector.cleaning;

import org.eclipse.jdt.annotation.NonNullByDefault;
