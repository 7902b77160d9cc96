package io.github.pangrid.format.penpa;

import io.github.pangrid.codec.CutShort;
import io.github.pangrid.codec.Deflate;
import io.github.pangrid.format.Descriptor;
import io.github.pangrid.format.PuzzleReader;
import io.github.pangrid.format.PuzzleWriter;
import io.github.pangrid.link.Address;
import io.github.pangrid.link.Payload;
import io.github.pangrid.link.Repair;
import io.github.pangrid.link.Tool;
import io.github.pangrid.link.Unpacking;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Penpa+, whose links hold the puzzle in {@code &p=} and its answer in {@code &a=}, both deflated.
 */
public final class Penpa implements Descriptor, Tool {
  /** The kind of its payloads. */
  static final String TEXT = "penpa";

  /** Servers take an address of this length. A browser sends them none of what follows a #. */
  private static final int LONGEST_QUERY = 8000;

  private static final String IN_THE_ANSWER = "in the answer (&a=), ";

  /** A label that SudokuPad's importer takes for a secret, and that Penpa+ draws. */
  private static final Pattern SECRET_LABEL = Pattern.compile("(?i)\"(solution|msgcorrect):");

  @Override
  public String displayName() {
    return "Penpa+";
  }

  @Override
  public Optional<PuzzleReader> reader() {
    return Optional.of(new PenpaReader());
  }

  @Override
  public Optional<PuzzleWriter> writer(boolean editable) {
    return Optional.of(new PenpaWriter(editable));
  }

  @Override
  public Set<String> hosts() {
    return Set.of("swaroopg92.github.io", "opt-pan.github.io");
  }

  @Override
  public List<String> bareStarts() {
    return List.of("[#?]m=(?:solve|edit)");
  }

  /** Its forks run on many hosts. */
  @Override
  public Claim claim(Address link) {
    Set<String> names = link.parameters().keySet();
    boolean own =
        Set.of("solve", "edit").contains(link.parameter("m"))
            || link.parameter("p").length() > 60
            || (link.path().contains("penpa") && (names.contains("m") || names.contains("p")));
    return own ? Claim.BY_MODE : Claim.NONE;
  }

  @Override
  public Payload unpack(Unpacking link) {
    String packed = link.parameters.remove("p");
    if (packed == null) {
      throw new CutShort(
          "this Penpa+ link is cut short before its puzzle (&p=). In a shell, put the link in"
              + " single quotes");
    }
    link.note(
        Repair.QUERY,
        link.text.length() > LONGEST_QUERY && !link.text.contains("#") && link.text.contains("?"));
    link.parameters.replaceAll((name, value) -> link.base64(value));
    link.parameters.computeIfPresent("a", (name, value) -> withItsLastPlus(value, link));
    String body = inflated(withItsLastPlus(link.base64(packed), link), link);
    return new Payload(TEXT, body, link.parameters, inflatedAnswer(link));
  }

  /**
   * An answer that is cut off costs only the check, but one that is damaged within shows that
   * nothing can be trusted.
   */
  private static Map<String, String> inflatedAnswer(Unpacking link) {
    String packed = link.parameters.getOrDefault("a", "");
    if (packed.isEmpty()) {
      return Map.of();
    }
    try {
      String answer = inflated(packed, link);
      if (!answer.endsWith("]") && packed.length() % 4 != 0) {
        throw new PangridException(Deflate.LOST_CHARACTERS);
      }
      return Map.of("a", answer);
    } catch (CutShort e) {
      if (Deflate.lacksASlash(packed)) {
        throw new CutShort(IN_THE_ANSWER + e.getMessage());
      }
      return Map.of();
    } catch (PangridException e) {
      throw new PangridException(IN_THE_ANSWER + e.getMessage(), e);
    }
  }

  /** A + at a link's end is trimmed away once it has become a space. */
  private static String withItsLastPlus(String payload, Unpacking link) {
    int missing = -payload.length() & 3;
    if (link.text.contains("+") || missing == 0 || missing == 3 || payload.endsWith("=")) {
      return payload;
    }
    String longer = payload + "+".repeat(missing);
    boolean lost =
        !Deflate.isWhole(payload)
            && Deflate.isWhole(longer)
            && endsInAWholeList(Deflate.decompress(longer));
    link.note(Repair.SPACES, lost);
    return lost ? longer : payload;
  }

  /** A + often reads as the end mark, wherever a payload is cut. */
  private static boolean endsInAWholeList(String text) {
    String last = text.strip().substring(text.strip().lastIndexOf('\n') + 1);
    return last.startsWith("[")
        && last.endsWith("]")
        && last.replace("[", "").length() == last.replace("]", "").length();
  }

  /** Deflate has no checksum, and may read past a lost character as if nothing had happened. */
  private static String inflated(String payload, Unpacking link) {
    if (link.hasLostSlashes() && payload.length() % 4 != 0) {
      throw new PangridException(Deflate.LOST_CHARACTERS);
    }
    return Deflate.decompress(payload);
  }

  /** The answer, a solver's progress, and a replay. */
  @Override
  public void requireWhole(Payload payload) {
    List.of("a", "q", "r").forEach(payload::inflate);
  }

  @Override
  public int rankForSolving() {
    return 2;
  }

  @Override
  public boolean opensUnsolved(Address link, Payload payload, Puzzle linked) {
    return linked.progress().isEmpty()
        && linked.fog() == null
        && link.parameter("m").equals("solve")
        && !link.parameters().containsKey("r")
        && !SECRET_LABEL.matcher(payload.body()).find();
  }
}
