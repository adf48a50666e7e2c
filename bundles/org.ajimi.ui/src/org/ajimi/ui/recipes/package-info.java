/** Shows recipes, pairs and campaign items, and asks for a new campaign. */
@NonNullByDefault
package org.ajimi.ui.recipes;

import org.eclipse.jdt.annotation.NonNullByDefault;
