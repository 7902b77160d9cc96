package io.github.pangrid.format.puzzlink;

import io.github.pangrid.format.Descriptor;
import io.github.pangrid.format.PuzzleReader;
import io.github.pangrid.format.PuzzleWriter;
import io.github.pangrid.format.Target;
import io.github.pangrid.link.Address;
import io.github.pangrid.link.Payload;
import io.github.pangrid.link.Tool;
import io.github.pangrid.link.Unpacking;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** puzz.link, whose links hold a genre, a size and the clues, and nothing else. */
public final class Puzzlink implements Descriptor, Tool {
  static final Target TARGET = new Target("puzzlink", "puzz.link");

  private static final Pattern PAGE = Pattern.compile(".*/p(\\.html?)?");

  @Override
  public String displayName() {
    return TARGET.name();
  }

  @Override
  public Optional<PuzzleReader> reader() {
    return Optional.of(new PuzzlinkReader());
  }

  @Override
  public Optional<PuzzleWriter> writer(boolean editable) {
    return Optional.of(new PuzzlinkWriter(editable));
  }

  @Override
  public Set<String> hosts() {
    return Set.of("puzz.link", "pzv.jp", "pzprxs.vercel.app", "pzplus.tck.mn");
  }

  @Override
  public Claim claim(Address link) {
    boolean claimed =
        !link.query().isEmpty()
            && PAGE.matcher(link.path()).matches()
            && (hosts().contains(link.host()) || Query.startsLikeOne(Query.textOf(link)));
    return claimed ? Claim.BY_MODE : Claim.NONE;
  }

  @Override
  public Payload unpack(Unpacking link) {
    return new Payload(TARGET.id(), Query.textOf(link.address), Map.of());
  }

  @Override
  public boolean isVerbatim() {
    return true;
  }

  @Override
  public Fit fit(Address link) {
    try {
      return new Decoding(Query.parse(Query.textOf(link))).cursor.fit();
    } catch (PangridException unreadable) {
      return Fit.ODD;
    }
  }

  @Override
  public int rankForSolving() {
    return 1;
  }

  /** A link never holds the answer, but in the editor a click changes the clues. */
  @Override
  public boolean opensUnsolved(Address link, Payload payload, Puzzle linked) {
    return !Query.opensTheEditor(Query.textOf(link));
  }
}
