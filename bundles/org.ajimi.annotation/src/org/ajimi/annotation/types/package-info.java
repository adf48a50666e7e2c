/** Ajimi's own item types and question types. */
@NonNullByDefault
package org.ajimi.annotation.types;

import org.eclipse.jdt.annotation.NonNullByDefault;
