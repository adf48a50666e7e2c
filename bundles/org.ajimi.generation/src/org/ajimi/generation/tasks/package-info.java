/** What a generator reads and writes, and the rules that its texts must keep. */
@NonNullByDefault
package org.ajimi.generation.tasks;

import org.eclipse.jdt.annotation.NonNullByDefault;
