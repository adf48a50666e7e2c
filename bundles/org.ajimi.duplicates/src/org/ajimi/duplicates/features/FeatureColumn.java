package org.ajimi.duplicates.features;

import org.ajimi.core.Language;

/**
 * One number measured of a pair.
 *
 * @param name its header in tables, such as text_similarity
 * @param byDefault whether a detector learns from it unless told otherwise
 */
public record FeatureColumn(String name, String english, String japanese, boolean byDefault) {
  /** The names of the three features of Oguni et al. (2018). */
  public static final String TEXT = "text_similarity";

  public static final String IMAGE = "image_similarity";
  public static final String MORPHEMES = "morpheme_change";

  public String title() {
    return Language.current().pick(english, japanese);
  }
}
