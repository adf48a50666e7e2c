/** The commands that train and use title generators. */
@NonNullByDefault
package org.ajimi.generation.commands;

import org.eclipse.jdt.annotation.NonNullByDefault;
