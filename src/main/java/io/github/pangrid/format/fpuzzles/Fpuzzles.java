package io.github.pangrid.format.fpuzzles;

import io.github.pangrid.format.Descriptor;
import io.github.pangrid.format.Document;
import io.github.pangrid.format.PuzzleReader;
import io.github.pangrid.format.PuzzleWriter;
import io.github.pangrid.link.Address;
import io.github.pangrid.link.Payload;
import io.github.pangrid.link.Tool;
import io.github.pangrid.link.Unpacking;
import io.github.pangrid.model.Puzzle;
import java.util.Optional;
import java.util.Set;

/** f-puzzles, whose links hold the puzzle in {@code ?load=}. SudokuPad opens its payloads too. */
public final class Fpuzzles implements Descriptor, Tool {
  @Override
  public String displayName() {
    return "f-puzzles";
  }

  @Override
  public Optional<PuzzleReader> reader() {
    return Optional.of(new FpuzzlesReader());
  }

  @Override
  public Optional<PuzzleWriter> writer(boolean editable) {
    return Optional.of(new FpuzzlesWriter());
  }

  @Override
  public Set<String> hosts() {
    return Set.of("f-puzzles.com");
  }

  @Override
  public Claim claim(Address link) {
    return link.parameters().containsKey("load") ? Claim.BY_PARAMETER : Claim.NONE;
  }

  @Override
  public Payload unpack(Unpacking link) {
    return link.lzString(link.take("load"));
  }

  @Override
  public int rankForSolving() {
    return 1;
  }

  @Override
  public boolean opensUnsolved(Address link, Payload payload, Puzzle linked) {
    if (claim(link) == Claim.NONE) {
      // It opens in SudokuPad, which shows just the pencil marks of what a solver has entered.
      return linked.progress().pencilMarks().isEmpty();
    }
    return linked.progress().isEmpty()
        && linked.fog() == null
        && !SiteView.showsAnswer(new Document(payload));
  }
}
