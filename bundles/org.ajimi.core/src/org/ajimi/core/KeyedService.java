package org.ajimi.core;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A service that stored files and results name by a key. */
public interface KeyedService {
  /** Never translated, and never changed. No other service of its type may have it. */
  String key();

  /** Its name for people. */
  String title();

  /** Lower comes first in tables and lists. Ajimi's own are below 100. */
  default int order() {
    return 100;
  }

  /** All of one type, by their order and then their key. Two with one key are refused. */
  static <T extends KeyedService> List<T> installed(Services services, Class<T> type) {
    Map<String, T> byKey = new TreeMap<>();
    for (T service : services.all(type)) {
      if (byKey.containsKey(service.key())) {
        throw Problem.of(
            "%s and %s both have the key \"%s\". Remove one of the added bundles.",
            "%s と %s のキーがどちらも「%s」です。追加したバンドルのどちらかを取り除いてください。",
            byKey.get(service.key()).getClass().getName(),
            service.getClass().getName(),
            service.key());
      }
      byKey.put(service.key(), service);
    }
    return byKey.values().stream().sorted(Comparator.comparingInt(KeyedService::order)).toList();
  }

  /** A base for a service whose key, title and order are constants. */
  abstract class Named implements KeyedService {
    private final String key;
    private final String english;
    private final String japanese;
    private final int order;

    protected Named(String key, String english, String japanese, int order) {
      this.key = key;
      this.english = english;
      this.japanese = japanese;
      this.order = order;
    }

    @Override
    public String key() {
      return key;
    }

    @Override
    public String title() {
      return Language.current().pick(english, japanese);
    }

    @Override
    public int order() {
      return order;
    }
  }
}
