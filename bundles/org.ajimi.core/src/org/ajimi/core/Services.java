package org.ajimi.core;

import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** Finds what other bundles contribute: declarative services, or providers on a class path. */
public interface Services {
  /** The providers that {@code META-INF/services} names, for runs without Equinox. */
  Services ON_CLASS_PATH =
      type -> ServiceLoader.load(type).stream().map(ServiceLoader.Provider::get);

  /** Finds nothing, for work that wants no contribution. */
  Services NONE = type -> Stream.empty();

  /** In any order, with a {@link Problem} in place of each that cannot be made. */
  Stream<?> find(Class<?> type);

  /** Those that can be made: Ajimi's own, and then the added ones by the names of their classes. */
  default <T> List<T> all(Class<T> type) {
    return find(type)
        .filter(type::isInstance)
        .map(type::cast)
        .sorted(Comparator.comparing(it -> isOwn(it) ? "" : it.getClass().getName()))
        .toList();
  }

  /** As {@link #all}, for work that must not begin without every one of them. */
  default <T> List<T> allOrRefuse(Class<T> type) {
    for (Object found : find(type).toList()) {
      if (found instanceof Problem unmade) {
        throw Problem.of("Nothing was changed. %s", "何も変更していません。%s", unmade.getMessage());
      }
    }
    return all(type);
  }

  /** Whether it is Ajimi's, and not an added bundle's. */
  static boolean isOwn(Object service) {
    return service.getClass().getName().startsWith("org.ajimi.");
  }
}
