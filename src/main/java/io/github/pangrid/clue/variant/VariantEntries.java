package io.github.pangrid.clue.variant;

import io.github.pangrid.clue.entry.Entry;
import io.github.pangrid.model.Variant.Contents;
import io.github.pangrid.model.Variant.Sums;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The catalogue's entries for the {@linkplain Variant variants}. */
public final class VariantEntries {
  private VariantEntries() {}

  /** What makes each of them, by type. */
  public static Map<String, Supplier<Entry<?>>> byType() {
    Map<String, Supplier<Entry<?>>> entries = new LinkedHashMap<>();
    entries.put("total", TotalEntry::new);
    entries.put("relation", RelationEntry::new);
    entries.put("neighbours", NeighboursEntry::new);
    for (Sums.Kind kind : Sums.Kind.values()) {
      entries.put(kind.id(), () -> new SumsEntry(kind));
    }
    entries.put("counter", CounterEntry::new);
    for (Contents.Kind kind : Contents.Kind.values()) {
      entries.put(kind.id(), () -> ContentsEntry.of(kind));
    }
    entries.put("mixed-line", () -> new MixEntry(true));
    entries.put("mixed-blocks", () -> new MixEntry(false));
    return entries;
  }
}
