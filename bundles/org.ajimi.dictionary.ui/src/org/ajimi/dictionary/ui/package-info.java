/** The Dictionary perspective, and the controls that its tabs share. */
@NonNullByDefault
package org.ajimi.dictionary.ui;

import org.eclipse.jdt.annotation.NonNullByDefault;
