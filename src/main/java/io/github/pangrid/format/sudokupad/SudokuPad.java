package io.github.pangrid.format.sudokupad;

import io.github.pangrid.codec.Percent;
import io.github.pangrid.format.Descriptor;
import io.github.pangrid.format.PuzzleReader;
import io.github.pangrid.format.PuzzleWriter;
import io.github.pangrid.link.Address;
import io.github.pangrid.link.Payload;
import io.github.pangrid.link.Tool;
import io.github.pangrid.link.Unpacking;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * SudokuPad, whose long links hold the puzzle in their id, after a prefix that names its packing.
 */
public final class SudokuPad implements Descriptor, Tool {
  /** The prefix, and the kind of payload, of a classic sudoku that is not compressed. */
  static final String CLASSIC = "scf";

  /** A compressed or plain payload is known by its start, in whichever folder. */
  private static final Pattern INLINE_ID =
      Pattern.compile("(?:^|/)(scl|ctc|fpuzzles|fpuz|scf|pack)(?=N[4-7]|[{]|%(?:25)?7B)");

  /**
   * Any other payload could be a name, so it counts only where no author's name comes before it.
   * Fewer than 14 letters cannot fill an scf board.
   */
  private static final Pattern LIKELY_INLINE_ID =
      Pattern.compile(
          Address.SUDOKUPAD_FOLDERS
              + "(scl|ctc|fpuzzles|fpuz|scf|pack)(?=(?<=scf)(?![a-z]{1,13}\\d*$)[^/-]{10}|[^/-]{60}|(?<=pack)N\\w{9})");

  private static final Pattern BARE_LZ_STRING = Pattern.compile("N4[A-Za-z0-9+/%= -]{12}");

  private record Id(String prefix, String packed) {}

  @Override
  public String displayName() {
    return "SudokuPad";
  }

  @Override
  public Optional<PuzzleReader> reader() {
    return Optional.of(new SudokuPadReader());
  }

  @Override
  public Optional<PuzzleWriter> writer(boolean editable) {
    return Optional.of(new SudokuPadWriter());
  }

  @Override
  public Set<String> hosts() {
    return Set.of("sudokupad.app", "app.crackingthecryptic.com");
  }

  @Override
  public List<String> bareStarts() {
    return List.of("(?:scl|ctc|fpuzzles|fpuz)N[4-7]", "scf\\w{20}", "N4[\\w+/%-]{2}[\\w+/% -]{10}");
  }

  @Override
  public Claim claim(Address link) {
    return idOf(link).isPresent() ? Claim.BY_PATH : Claim.NONE;
  }

  private static Optional<Id> idOf(Address link) {
    if (link.host().isEmpty() && BARE_LZ_STRING.matcher(link.path()).lookingAt()) {
      return Optional.of(new Id("", link.path()));
    }
    String id = link.parameters().getOrDefault("puzzleid", link.path());
    return Stream.of(INLINE_ID, LIKELY_INLINE_ID)
        .map(start -> start.matcher(id).region(0, Math.min(Address.HEAD_LENGTH, id.length())))
        .filter(prefix -> prefix.find() && (prefix.end() < 9 || !link.host().isEmpty()))
        .findFirst()
        .map(prefix -> new Id(prefix.group(1), id.substring(prefix.end())));
  }

  @Override
  public Payload unpack(Unpacking link) {
    link.take("puzzleid");
    Id id = idOf(link.address).orElseThrow();
    return switch (id.prefix()) {
      case CLASSIC -> new Payload(CLASSIC, Percent.decode(id.packed()), link.parameters);
      case "pack" ->
          throw new PangridException(
              "this is a SudokuPad pack of several puzzles: open it and copy the link of each");
      default -> link.lzString(id.packed());
    };
  }

  @Override
  public int rankForSolving() {
    return 3;
  }

  @Override
  public boolean isOnlyAPlayer() {
    return true;
  }

  /** Of what a solver has entered, it shows just the pencil marks. */
  @Override
  public boolean opensUnsolved(Address link, Payload payload, Puzzle linked) {
    return linked.progress().pencilMarks().isEmpty();
  }
}
