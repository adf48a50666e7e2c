/** The campaign engine: a form, items, annotators and their answers. */
@NonNullByDefault
package org.ajimi.annotation;

import org.eclipse.jdt.annotation.NonNullByDefault;
