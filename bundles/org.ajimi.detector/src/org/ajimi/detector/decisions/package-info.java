/** What people have decided about families of copies, and the file that keeps it. */
@NonNullByDefault
package org.ajimi.detector.decisions;

import org.eclipse.jdt.annotation.NonNullByDefault;
