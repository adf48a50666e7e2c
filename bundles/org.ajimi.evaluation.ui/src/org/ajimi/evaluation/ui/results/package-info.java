/** Tables of results whose every cell opens its titles. */
@NonNullByDefault
package org.ajimi.evaluation.ui.results;

import org.eclipse.jdt.annotation.NonNullByDefault;
