/** The commands that score texts, run studies and keep forms. */
@NonNullByDefault
package org.ajimi.evaluation.commands;

import org.eclipse.jdt.annotation.NonNullByDefault;
