package org.ajimi.annotation;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.ajimi.core.OperatingSystem;
import org.ajimi.core.Problem;

/** A service that a form asks for by name: an item type, a question type, or the view of one. */
public interface NamedType {
  /**
   * What forms store, so it never changes. An added bundle writes {@code BUNDLE/NAME}, from which
   * Ajimi tells those who lack the bundle which one to add.
   */
  String name();

  /** The service of this name, if there is one. Two are a Problem, as either might be meant. */
  static <T extends NamedType> Optional<T> find(List<T> services, String name) {
    return services.stream()
        .filter(service -> service.name().equals(name))
        .reduce(
            (one, other) -> {
              throw Problem.of(
                  "Both %s and %s provide \"%s\". Remove the bundle of one of them.",
                  "%s と %s の両方が「%s」を提供しています。どちらかのバンドルを取り除いてください。",
                  one.getClass().getName(),
                  other.getClass().getName(),
                  name);
            });
  }

  /**
   * As {@link #find}, but a missing service is a Problem that says what to add.
   *
   * @param what the user's word for such a service
   */
  static <T extends NamedType> T require(List<T> services, String name, String what) {
    return find(services, name).orElseThrow(() -> missing(services, name, what));
  }

  private static Problem missing(List<? extends NamedType> services, String name, String what) {
    Path dropIns = OperatingSystem.settings().resolve("dropins");
    int slash = name.indexOf('/');
    return slash > 0
        ? Problem.of(
            "The %s \"%s\" is not installed. Put the bundle %s in %s, and start Ajimi again.",
            "%s「%s」がインストールされていません。バンドル %s を %s に置き、Ajimi を起動し直してください。",
            what,
            name,
            name.substring(0, slash),
            dropIns)
        : Problem.of(
            "The %s \"%s\" is not installed. There are: %s. Correct the form, update Ajimi, or put the bundle that provides it in %s.",
            "%s「%s」がインストールされていません。使えるもの: %s。フォームを直すか、Ajimi を更新するか、提供するバンドルを %s に置いてください。",
            what,
            name,
            services.stream().map(NamedType::name).sorted().collect(Collectors.joining(", ")),
            dropIns);
  }
}
