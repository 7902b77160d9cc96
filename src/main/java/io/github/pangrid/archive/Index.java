package io.github.pangrid.archive;

import io.github.pangrid.batch.InOrder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;

/** The cards of an archive's files. A file is read only if it has changed since the last time. */
final class Index {
  /** Fewer files are read as fast as an index is, and their archive is left without one. */
  private static final int FEWEST_FILES = 32;

  private final Archive archive;
  private final boolean judgingRules;
  private final Map<String, Card> cards = new HashMap<>();
  private final List<IndexRow> rows = new ArrayList<>();

  private Index(Archive archive, boolean judgingRules) {
    this.archive = archive;
    this.judgingRules = judgingRules;
  }

  /** Those of the puzzles, then those of the unread links. Each file that is read has a result. */
  static List<Card> cards(Archive archive, boolean judgingRules, InOrder.Sink<Result> results)
      throws IOException {
    IndexFile file = new IndexFile(archive.path(Ledger.FOLDER));
    CompletableFuture<Map<String, IndexRow>> stored = CompletableFuture.supplyAsync(file::read);
    List<String> names = new ArrayList<>(archive.names());
    names.addAll(archive.unreadNames());
    Index index = new Index(archive, judgingRules);
    index.update(file, stored.join(), names, results);
    return names.stream().map(index.cards::get).filter(Objects::nonNull).toList();
  }

  private void update(
      IndexFile file,
      Map<String, IndexRow> stored,
      List<String> names,
      InOrder.Sink<Result> results)
      throws IOException {
    List<String> changed = new ArrayList<>();
    for (String name : names) {
      IndexRow row = stored.get(name);
      if (row != null && isCurrent(row)) {
        rows.add(row);
        cards.put(name, row.card());
      } else {
        changed.add(name);
      }
    }
    int current = rows.size();
    boolean keeping = names.size() >= FEWEST_FILES || !stored.isEmpty();
    OptionalLong start = keeping && !changed.isEmpty() ? file.now() : OptionalLong.empty();
    Sweep.run(changed, name -> reading(name, start.orElse(Long.MIN_VALUE)), "invalid", results);
    if (rows.size() > current || stored.size() > current) {
      file.write(rows);
    }
  }

  private boolean isCurrent(IndexRow row) {
    try {
      return !(judgingRules && row.card().rules() == Card.Rules.NOT_JUDGED)
          && row.stamp().equals(Stamp.of(archive.path(row.card().name())));
    } catch (IOException gone) {
      return false;
    }
  }

  private Sweep.Step reading(String name, long start) throws IOException {
    Stamp stamp = Stamp.of(archive.path(name));
    Card card =
        Archive.isUnread(name)
            ? Card.ofUnread(name, archive.text(name))
            : Card.of(name, archive.read(name), judgingRules);
    return () -> {
      cards.put(name, card);
      // A file that changed in this very tick of the clock could change again, and keep its stamp.
      if (stamp.changed() < start) {
        rows.add(new IndexRow(stamp, card));
      }
      return Result.of("listed", name);
    };
  }
}
