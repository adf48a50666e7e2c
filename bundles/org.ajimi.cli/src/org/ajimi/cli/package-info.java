/** The application: reads the command line, runs one command and prints its result. */
@NonNullByDefault
package org.ajimi.cli;

import org.eclipse.jdt.annotation.NonNullByDefault;
