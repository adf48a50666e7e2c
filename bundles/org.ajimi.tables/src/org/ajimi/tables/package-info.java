/** The one place where rows are read and written: JSON, CSV, TSV and Excel. */
@NonNullByDefault
package org.ajimi.tables;

import org.eclipse.jdt.annotation.NonNullByDefault;
