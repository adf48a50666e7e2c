/** Text to token ids and back, as a pretrained base expects them. It loads a native library. */
@NonNullByDefault
package org.ajimi.neural.tokens;

import org.eclipse.jdt.annotation.NonNullByDefault;
