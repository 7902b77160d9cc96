package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.format.Descriptor;
import io.github.pangrid.format.PuzzleReader;
import io.github.pangrid.format.PuzzleWriter;
import io.github.pangrid.format.Target;
import io.github.pangrid.link.Address;
import io.github.pangrid.link.Payload;
import io.github.pangrid.link.Tool;
import io.github.pangrid.link.Unpacking;
import java.util.Optional;
import java.util.Set;

/** Sudoku Maker, whose links hold the puzzle in {@code ?puzzle=}. */
public final class SudokuMaker implements Descriptor, Tool {
  static final Target TARGET = new Target("sudokumaker", "Sudoku Maker");

  @Override
  public String displayName() {
    return TARGET.name();
  }

  @Override
  public Optional<PuzzleReader> reader() {
    return Optional.of(new SudokuMakerReader());
  }

  @Override
  public Optional<PuzzleWriter> writer(boolean editable) {
    return Optional.of(new SudokuMakerWriter(editable));
  }

  @Override
  public Set<String> hosts() {
    return Set.of("sudokumaker.app");
  }

  @Override
  public Claim claim(Address link) {
    return link.parameters().containsKey("puzzle") ? Claim.BY_PARAMETER : Claim.NONE;
  }

  @Override
  public Payload unpack(Unpacking link) {
    return link.lzString(link.take("puzzle"));
  }

  @Override
  public boolean encodesPayloads() {
    return true;
  }
}
