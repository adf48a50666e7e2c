/** The commands that pick ingredients and measure the picking. */
@NonNullByDefault
package org.ajimi.generation.commands.picking;

import org.eclipse.jdt.annotation.NonNullByDefault;
