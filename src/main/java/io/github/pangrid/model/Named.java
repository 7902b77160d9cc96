package io.github.pangrid.model;

import java.util.Optional;

/** An enum constant with a name in files and reports: {@code ANTI_KING} is {@code anti-king}. */
public interface Named {
  String name();

  default String id() {
    return Ids.of(name());
  }

  static <E extends Named> Optional<E> find(E[] choices, String id) {
    for (E choice : choices) {
      if (choice.id().equals(id)) {
        return Optional.of(choice);
      }
    }
    return Optional.empty();
  }
}
