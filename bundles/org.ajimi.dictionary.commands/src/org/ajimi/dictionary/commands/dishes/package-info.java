/** The commands that apply the dish dictionary to titles. */
@NonNullByDefault
package org.ajimi.dictionary.commands.dishes;

import org.eclipse.jdt.annotation.NonNullByDefault;
