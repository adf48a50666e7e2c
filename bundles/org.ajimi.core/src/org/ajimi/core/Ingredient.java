package org.ajimi.core;

/** One line of a recipe's ingredient list. The amount is empty where the source gives none. */
public record Ingredient(String name, String amount) {}
