package io.github.pangrid.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A setter's look for an annotation. It holds only what differs from the usual look, and a type
 * ignores the keys that it has no use for.
 */
public final class Style {
  public static final Key<Color> COLOR = new Key<>("color", Color.class);
  public static final Key<Double> WIDTH = new Key<>("width", Double.class);
  public static final Key<Double> DASH = new Key<>("dash", Double.class);
  public static final Key<Double> INSET = new Key<>("inset", Double.class);
  public static final Key<Double> GAP = new Key<>("gap", Double.class);
  public static final Key<Double> TRIM = new Key<>("trim", Double.class);
  public static final Key<Double> HEAD = new Key<>("head", Double.class);
  public static final Key<Double> SIZE = new Key<>("size", Double.class);
  public static final Key<Color> FILL = new Key<>("fill", Color.class);
  public static final Key<Color> BORDER = new Key<>("border", Color.class);
  public static final Key<Double> BORDER_WIDTH = new Key<>("borderWidth", Double.class);
  public static final Key<Color> TEXT_COLOR = new Key<>("textColor", Color.class);
  public static final Key<Double> FONT_SIZE = new Key<>("fontSize", Double.class);
  public static final Key<Layer> LAYER = new Key<>("layer", Layer.class);
  public static final Key<Layer> SHAPE_LAYER = new Key<>("shapeLayer", Layer.class);

  /** Every key, in the order in which they are written. */
  public static final List<Key<?>> KEYS =
      List.of(
          COLOR,
          WIDTH,
          DASH,
          INSET,
          GAP,
          TRIM,
          HEAD,
          SIZE,
          FILL,
          BORDER,
          BORDER_WIDTH,
          TEXT_COLOR,
          FONT_SIZE,
          LAYER,
          SHAPE_LAYER);

  public static final Style NONE = new Style(Map.of());

  private final Map<Key<?>, Object> values;

  private Style(Map<Key<?>, Object> values) {
    this.values = values;
  }

  /** One aspect of a look. */
  public static final class Key<T> {
    private final String id;
    private final Class<T> type;

    private Key(String id, Class<T> type) {
      this.id = id;
      this.type = type;
    }

    public String id() {
      return id;
    }

    public Class<T> type() {
      return type;
    }

    @Override
    public String toString() {
      return id;
    }
  }

  public <T> Optional<T> find(Key<T> key) {
    return Optional.ofNullable(key.type.cast(values.get(key)));
  }

  public <T> Style with(Key<T> key, T value) {
    Map<Key<?>, Object> changed = new HashMap<>(values);
    if (value instanceof Double length) {
      // A line may end past its last cell, and a cage be drawn outside its cells.
      changed.put(key, key == TRIM || key == INSET ? Lengths.of(length) : Lengths.size(length));
    } else {
      changed.put(key, value instanceof Color color && color.isClear() ? Color.CLEAR : value);
    }
    return new Style(changed);
  }

  /** This look, with {@code base} filling in what it leaves open. */
  public Style over(Style base) {
    if (isEmpty() || base.isEmpty()) {
      return isEmpty() ? base : this;
    }
    Map<Key<?>, Object> merged = new HashMap<>(base.values);
    merged.putAll(values);
    return new Style(merged);
  }

  /** The part of this look that {@code base} does not already give. */
  public Style minus(Style base) {
    Map<Key<?>, Object> rest = new HashMap<>(values);
    base.values.forEach(rest::remove);
    return new Style(rest);
  }

  public boolean isEmpty() {
    return values.isEmpty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Style style && values.equals(style.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  @Override
  public String toString() {
    return KEYS.stream()
        .filter(values::containsKey)
        .map(key -> key + "=" + values.get(key))
        .toList()
        .toString();
  }
}
