/**
 * Pretrained weights: fetching them, and reading and writing their files. Nothing here uses DJL.
 */
@NonNullByDefault
package org.ajimi.neural.files;

import org.eclipse.jdt.annotation.NonNullByDefault;
