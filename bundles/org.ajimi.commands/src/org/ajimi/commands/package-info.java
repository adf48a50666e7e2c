/** Commands that open the workbench or need no project. */
@NonNullByDefault
package org.ajimi.commands;

import org.eclipse.jdt.annotation.NonNullByDefault;
