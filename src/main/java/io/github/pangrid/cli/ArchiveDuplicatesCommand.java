package io.github.pangrid.cli;

import io.github.pangrid.archive.Archive;
import io.github.pangrid.archive.Card;
import io.github.pangrid.archive.Listing;
import io.github.pangrid.archive.search.Duplicates;
import io.github.pangrid.cli.terminal.Columns;
import io.github.pangrid.cli.terminal.Exit;
import io.github.pangrid.codec.JsonRow;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "duplicates",
    description = "Lists the copies, drafts and near copies of one puzzle. It changes nothing.",
    footer = {"%nExample:", "  pangrid archive duplicates puzzles"})
final class ArchiveDuplicatesCommand extends ArchiveCommand.OnFolder {
  @Option(names = "--json", description = "Print one JSON object for each group.")
  boolean json;

  @Override
  public Integer call() throws IOException {
    List<Duplicates.Group> groups = Duplicates.among(entries(Archive.open(folder), false));
    for (Duplicates.Group group : groups) {
      if (json) {
        console().print(row(group).toString());
      } else {
        print(group);
      }
    }
    console().out().flush();
    console()
        .note(
            groups.isEmpty()
                ? "no duplicates"
                : groups.size() + (groups.size() == 1 ? " group" : " groups"));
    return status(Exit.DONE);
  }

  private static JsonRow row(Duplicates.Group group) {
    return new JsonRow()
        .put("kind", group.kind().id())
        .putTexts(
            "files",
            group.members().stream().flatMap(member -> member.entry().files().stream()).toList())
        .putRows(
            "entries",
            group.members(),
            member -> ArchiveListCommand.row(member.entry()).put("shared", member.shared()));
  }

  private void print(Duplicates.Group group) throws IOException {
    console()
        .say(
            switch (group.kind()) {
              case COPIES -> "copies, with the same clues:";
              case DRAFTS ->
                  "drafts, with the same title and author, and the clues shared with the first:";
              case NEAR_COPIES -> "near copies, and the clues shared with the first:";
            });
    Columns table = new Columns();
    for (Duplicates.Member member : group.members()) {
      Listing.Entry entry = member.entry();
      boolean first = member.equals(group.members().get(0));
      table.add(
          List.of(
              String.format(Locale.ROOT, "%5s", first ? "" : member.shared() + "%"),
              ArchiveListCommand.titleOf(entry),
              entry.text(Card::author),
              String.join(" ", entry.files())));
    }
    table.print(console());
  }
}
