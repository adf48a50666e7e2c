/** The dictionaries of dishes and of ingredients: their files, edits, checks and exchange. */
@NonNullByDefault
package org.ajimi.dictionary;

import org.eclipse.jdt.annotation.NonNullByDefault;
