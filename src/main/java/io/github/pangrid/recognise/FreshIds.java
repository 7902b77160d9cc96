package io.github.pangrid.recognise;

import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes ids such as {@code arrow-1} that none of some annotations has. */
final class FreshIds {
  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> counts = new HashMap<>();

  FreshIds(List<Annotation> annotations) {
    for (Annotation annotation : annotations) {
      taken.add(annotation.id());
    }
  }

  String next(Clue clue) {
    String id;
    do {
      id = clue.type() + "-" + counts.merge(clue.type(), 1, Integer::sum);
    } while (taken.contains(id));
    return id;
  }
}
