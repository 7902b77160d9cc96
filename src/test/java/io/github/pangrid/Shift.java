package io.github.pangrid;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Point;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.platform.commons.support.ReflectionSupport;

/** Moves every cell and point in a value of the model. */
record Shift(int rows, int cols) {
  @SuppressWarnings("unchecked")
  <T> T of(T value) {
    return (T) moved(value);
  }

  private Object moved(Object value) {
    if (value instanceof Cell cell) {
      return cell.plus(rows, cols);
    } else if (value instanceof Point point) {
      return point.plus(cols, rows);
    } else if (value instanceof List<?> list) {
      return list.stream().map(this::moved).toList();
    } else if (value instanceof Set<?> set) {
      return set.stream().map(this::moved).collect(Collectors.toSet());
    } else if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .collect(Collectors.toMap(each -> moved(each.getKey()), each -> moved(each.getValue())));
    }
    return value instanceof Record ? rebuilt(value) : value;
  }

  private Object rebuilt(Object record) {
    List<RecordComponent> parts = List.of(record.getClass().getRecordComponents());
    Object[] values =
        parts.stream()
            .map(part -> moved(ReflectionSupport.invokeMethod(part.getAccessor(), record)))
            .toArray();
    try {
      return record
          .getClass()
          .getConstructor(parts.stream().map(RecordComponent::getType).toArray(Class<?>[]::new))
          .newInstance(values);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
