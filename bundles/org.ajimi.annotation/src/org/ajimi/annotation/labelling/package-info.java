/** What an annotator does: answer, skip, note and undo. */
@NonNullByDefault
package org.ajimi.annotation.labelling;

import org.eclipse.jdt.annotation.NonNullByDefault;
