package io.github.pangrid.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A setter's look for an annotation. It holds only what differs from the usual look, and a type
 * ignores the keys that it has no use for.
 */
public final class Style {
  private static final List<Key<?>> MADE = new ArrayList<>();

  public static final Key<Color> COLOR = key("color", Color.class);
  public static final Key<Double> WIDTH = key("width", Double.class);
  public static final Key<Double> DASH = key("dash", Double.class);
  public static final Key<Double> INSET = key("inset", Double.class);
  public static final Key<Double> GAP = key("gap", Double.class);
  public static final Key<Double> TRIM = key("trim", Double.class);
  public static final Key<Double> HEAD = key("head", Double.class);
  public static final Key<Double> SIZE = key("size", Double.class);
  public static final Key<Color> FILL = key("fill", Color.class);
  public static final Key<Color> BORDER = key("border", Color.class);
  public static final Key<Double> BORDER_WIDTH = key("borderWidth", Double.class);
  public static final Key<Color> TEXT_COLOR = key("textColor", Color.class);
  public static final Key<Double> FONT_SIZE = key("fontSize", Double.class);
  public static final Key<Layer> LAYER = key("layer", Layer.class);
  public static final Key<Layer> SHAPE_LAYER = key("shapeLayer", Layer.class);

  /** Every key, in the order in which they are written. */
  public static final List<Key<?>> KEYS = List.copyOf(MADE);

  public static final Style NONE = new Style(new Object[KEYS.size()]);

  /** By the keys' places. */
  private final @Nullable Object[] values;

  private Style(@Nullable Object[] values) {
    this.values = values;
  }

  private static <T> Key<T> key(String id, Class<T> type) {
    Key<T> key = new Key<>(MADE.size(), id, type);
    MADE.add(key);
    return key;
  }

  /** One aspect of a look. */
  public static final class Key<T> {
    private final String id;
    private final Class<T> type;
    private final int place;

    private Key(int place, String id, Class<T> type) {
      this.place = place;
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
    return Optional.ofNullable(key.type.cast(values[key.place]));
  }

  public <T> Style with(Key<T> key, T value) {
    @Nullable Object[] changed = Arrays.copyOf(values, values.length);
    if (value instanceof Double length) {
      // A line may end past its last cell, and a cage be drawn outside its cells.
      changed[key.place] = key == TRIM || key == INSET ? Lengths.of(length) : Lengths.size(length);
    } else {
      changed[key.place] = value instanceof Color color && color.isClear() ? Color.CLEAR : value;
    }
    return new Style(changed);
  }

  /** This look, with {@code base} filling in what it leaves open. */
  public Style over(Style base) {
    if (isEmpty() || base.isEmpty()) {
      return isEmpty() ? base : this;
    }
    @Nullable Object[] merged = new Object[values.length];
    for (int i = 0; i < values.length; i++) {
      merged[i] = values[i] == null ? base.values[i] : values[i];
    }
    return new Style(merged);
  }

  /** The part of this look that {@code base} does not already give. */
  public Style minus(Style base) {
    @Nullable Object[] rest = new Object[values.length];
    for (int i = 0; i < values.length; i++) {
      rest[i] = Objects.equals(values[i], base.values[i]) ? null : values[i];
    }
    return new Style(rest);
  }

  public boolean isEmpty() {
    return equals(NONE);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Style style && Arrays.equals(values, style.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    return KEYS.stream()
        .filter(key -> values[key.place] != null)
        .map(key -> key + "=" + values[key.place])
        .toList()
        .toString();
  }
}
