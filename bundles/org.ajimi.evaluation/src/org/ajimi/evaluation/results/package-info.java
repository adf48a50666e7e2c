/**
 * Compares systems: the tables and charts of a study or of a table of titles, and the titles behind
 * each cell.
 */
@NonNullByDefault
package org.ajimi.evaluation.results;

import org.eclipse.jdt.annotation.NonNullByDefault;
