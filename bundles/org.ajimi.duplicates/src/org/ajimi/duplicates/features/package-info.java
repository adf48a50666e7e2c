/** What is measured of a pair of recipes, and the services that add measures and candidates. */
@NonNullByDefault
package org.ajimi.duplicates.features;

import org.eclipse.jdt.annotation.NonNullByDefault;
