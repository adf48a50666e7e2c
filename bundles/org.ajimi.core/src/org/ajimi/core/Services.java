package org.ajimi.core;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/** Finds what other bundles contribute: declarative services, or providers on a class path. */
public interface Services {
  /** The providers that {@code META-INF/services} names, for runs without Equinox. */
  Services ON_CLASS_PATH =
      new Services() {
        @Override
        public <T> List<T> all(Class<T> type) {
          List<T> found = new ArrayList<>();
          ServiceLoader.load(type).forEach(found::add);
          return found;
        }
      };

  /** Finds nothing, for work that wants no contribution. */
  Services NONE =
      new Services() {
        @Override
        public <T> List<T> all(Class<T> type) {
          return List.of();
        }
      };

  <T> List<T> all(Class<T> type);
}
