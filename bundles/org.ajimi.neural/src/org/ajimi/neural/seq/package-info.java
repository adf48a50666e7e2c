/** Networks that turn one text into another: their weights, training and decoding. */
@NonNullByDefault
package org.ajimi.neural.seq;

import org.eclipse.jdt.annotation.NonNullByDefault;
