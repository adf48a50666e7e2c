package org.ajimi.core;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A service that forms, stored files and results name by a key. */
public interface KeyedService {
  /**
   * Never translated, and never changed. No other service of its type may have it. Where an added
   * bundle writes {@code BUNDLE/NAME}, Ajimi tells those who lack the bundle which one to add.
   */
  String key();

  /** Its name for people. */
  default String title() {
    return key();
  }

  /** Lower comes first in tables and lists. Ajimi's own are below 100. */
  default int order() {
    return 100;
  }

  /** All of one type, by their order and then their key. Two with one key are refused. */
  static <T extends KeyedService> List<T> installed(Services services, Class<T> type) {
    List<T> all = services.all(type);
    return all.stream()
        .flatMap(service -> find(all, service.key()).stream())
        .sorted(Comparator.<T>comparingInt(KeyedService::order).thenComparing(KeyedService::key))
        .toList();
  }

  /** The service with this key, if there is one. Two are refused, as either might be meant. */
  static <T extends KeyedService> Optional<T> find(List<T> services, String key) {
    return services.stream()
        .filter(service -> service.key().equals(key))
        .reduce(
            (one, other) -> {
              throw Problem.of(
                  "%s and %s both have the key \"%s\". Remove the bundle of one of them.",
                  "%s と %s のキーがどちらも「%s」です。どちらかのバンドルを取り除いてください。",
                  one.getClass().getName(),
                  other.getClass().getName(),
                  key);
            });
  }

  /**
   * As {@link #find}, but a missing service is a Problem that says what to add.
   *
   * @param what the user's word for such a service
   */
  static <T extends KeyedService> T require(List<T> services, String key, String what) {
    return find(services, key).orElseThrow(() -> missing(services, key, what));
  }

  private static Problem missing(List<? extends KeyedService> services, String key, String what) {
    int slash = key.indexOf('/');
    return Problem.of(
        "The %s \"%s\" is not installed. Put the bundle %s in %s and start Ajimi again, or correct the name, or update Ajimi. There are: %s.",
        "%s「%s」がインストールされていません。バンドル（%s）を %s に置いて Ajimi を起動し直すか、名前を直すか、Ajimi を更新してください。使えるもの: %s。",
        what,
        key,
        slash > 0 ? key.substring(0, slash) : Language.say("that adds it", "これを追加するもの"),
        OperatingSystem.settings().resolve("dropins"),
        services.stream().map(KeyedService::key).sorted().collect(Collectors.joining(", ")));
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
