/** The lead's dashboard, and the report that is made from it. */
@NonNullByDefault
package org.ajimi.annotation.report;

import org.eclipse.jdt.annotation.NonNullByDefault;
