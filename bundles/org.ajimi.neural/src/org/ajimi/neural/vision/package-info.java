/** Pretrained networks that turn a picture into a vector. */
@NonNullByDefault
package org.ajimi.neural.vision;

import org.eclipse.jdt.annotation.NonNullByDefault;
