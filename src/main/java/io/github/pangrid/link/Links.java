package io.github.pangrid.link;

import io.github.pangrid.codec.Deflate;
import io.github.pangrid.codec.LzString;
import io.github.pangrid.codec.Percent;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Unpacks the tools' links, and undoes the damage that they took on the way. */
public final class Links {
  private static final Set<String> HOMES =
      Set.of(
          "",
          "f-puzzles.com",
          "sudokupad.app",
          "app.crackingthecryptic.com",
          "swaroopg92.github.io",
          "opt-pan.github.io",
          "sudokumaker.app");
  private static final Pattern TRACKING =
      Pattern.compile("utm_\\w+|mc_\\w+|\\w+clid|igsh(id)?|si|ref(_src)?|feature|usp");

  /** A Penpa+ link's answer, a solver's progress, and a replay. */
  private static final List<String> DEFLATED = List.of("a", "q", "r");

  private final Set<Repair> repairs = EnumSet.noneOf(Repair.class);
  private final Address address;
  private final boolean holdsAPlus;
  private final Map<String, String> parameters;

  private Links(String link) {
    holdsAPlus = link.indexOf('+') >= 0;
    address = Address.of(link, repairs::add);
    parameters = new LinkedHashMap<>(address.parameters());
    note(
        Repair.TRACKING,
        parameters
            .keySet()
            .removeIf(name -> name.length() > 1 && TRACKING.matcher(name).matches()));
    note(Repair.NO_SCHEME, address.scheme().isEmpty() && !address.host().isEmpty());
    note(Repair.SLASHES, address.scheme().endsWith(":/"));
    note(
        Repair.OTHER_HOST,
        !HOMES.contains(address.host()) && !address.scheme().startsWith("sudokupad"));
    note(Repair.QUERY, address.isPenpa() && link.indexOf('#') < 0 && link.indexOf('?') >= 0);
  }

  private void note(Repair repair, boolean made) {
    if (made) {
      repairs.add(repair);
    }
  }

  public static Payload unpack(String link) {
    return unpack(link, warning -> {});
  }

  /** Unpacks a long link. The error for any other says what it is instead. */
  public static Payload unpack(String link, Consumer<Warning> warnings) {
    Links unpacker = new Links(link);
    Payload payload = unpacker.payload();
    unpacker.repairs.forEach(repair -> warnings.accept(repair.warning()));
    return payload;
  }

  /** Whether more of the link must follow, or of a Penpa+ link's other parts. */
  static boolean isCutShort(String link) {
    try {
      if (link.substring(Math.max(0, link.length() - 8))
          .matches(".*(&(amp;)?\\w{0,3}|%(25)?\\w?)")) {
        return true;
      }
      Map<String, String> parameters = unpack(link).parameters();
      DEFLATED.stream()
          .filter(parameters::containsKey)
          .map(parameters::get)
          .forEach(Deflate::decompress);
      return false;
    } catch (PangridException e) {
      return saysCutShort(e);
    }
  }

  private static boolean saysCutShort(PangridException error) {
    return String.valueOf(error.getMessage()).contains("cut short");
  }

  private Payload payload() {
    return switch (address.kind()) {
      case LONG -> address.isPenpa() ? penpa() : packed();
      case SHORT ->
          throw new PangridException(
              "this is a short link, and its puzzle is on a server: resolve it first, or open it"
                  + " and copy the long link");
      case PAGE ->
          throw new PangridException(
              "this is the address of a Logic Masters page, which holds its puzzle as a link: give"
                  + " that link");
      case OTHER_TOOL ->
          throw new PangridException(
              "this is a " + address.otherTool() + " puzzle, a format that pangrid does not read");
      case NO_PUZZLE ->
          throw new PangridException(
              "this link to "
                  + address.host()
                  + " holds no puzzle, and is no short link that pangrid knows. Open it and copy"
                  + " the long one");
    };
  }

  private Payload penpa() {
    String packed = parameters.remove("p");
    if (packed == null) {
      throw new PangridException(
          "this Penpa+ link is cut short before its puzzle (&p=). In a shell, put the link in"
              + " single quotes");
    }
    parameters.replaceAll((name, value) -> base64(value));
    parameters.computeIfPresent("a", (name, value) -> withItsLastPlus(value));
    String body = inflated(withItsLastPlus(base64(packed)));
    // An answer that is cut off costs only the check, but one that is damaged within shows that
    // nothing can be trusted.
    String answer = parameters.getOrDefault("a", "");
    try {
      if (!answer.isEmpty() && !inflated(answer).endsWith("]") && answer.length() % 4 != 0) {
        throw new PangridException(Deflate.LOST_CHARACTERS);
      }
    } catch (PangridException e) {
      if (!saysCutShort(e) || Deflate.lacksASlash(answer)) {
        throw new PangridException("in the answer (&a=), " + e.getMessage(), e);
      }
    }
    return new Payload(Payload.Envelope.PENPA, body, parameters);
  }

  /** A + at a link's end is trimmed away once it has become a space. */
  private String withItsLastPlus(String payload) {
    int missing = -payload.length() & 3;
    if (holdsAPlus || missing == 0 || missing == 3 || payload.endsWith("=")) {
      return payload;
    }
    String longer = payload + "+".repeat(missing);
    boolean lost =
        !Deflate.isWhole(payload)
            && Deflate.isWhole(longer)
            && endsInAWholeList(Deflate.decompress(longer));
    note(Repair.SPACES, lost);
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
  private String inflated(String payload) {
    if (address.scheme().endsWith(":/") && payload.length() % 4 != 0) {
      throw new PangridException(Deflate.LOST_CHARACTERS);
    }
    return Deflate.decompress(payload);
  }

  private Payload packed() {
    for (String carrier : List.of("load", "puzzle")) {
      String packed = parameters.remove(carrier);
      if (packed != null) {
        return lzString(packed);
      }
    }
    parameters.remove("puzzleid");
    Address.Inline id =
        address.isBare() ? new Address.Inline("", address.path()) : address.inline().orElseThrow();
    return switch (id.prefix()) {
      case "scf" -> new Payload(Payload.Envelope.CLASSIC, Percent.decode(id.payload()), parameters);
      case "pack" ->
          throw new PangridException(
              "this is a SudokuPad pack of several puzzles: open it and copy the link of each");
      default -> lzString(id.payload());
    };
  }

  private Payload lzString(String packed) {
    if (packed.startsWith("{") || packed.regionMatches(true, 0, "%7B", 0, 3)) {
      return new Payload(Payload.Envelope.LZ_STRING, Percent.decode(packed), parameters);
    }
    String payload = base64(packed);
    String body;
    try {
      body = LzString.decompress(payload);
    } catch (LzString.Damage damage) {
      body = CollapsedSlashes.restored(payload, damage).orElseThrow(damage::refusal);
      repairs.add(Repair.SLASHES);
    }
    return new Payload(Payload.Envelope.LZ_STRING, body, parameters);
  }

  private String base64(String damaged) {
    // Sudoku Maker itself encodes its links once.
    String once = Percent.decode(damaged);
    String plain = once.length() == damaged.length() ? once : Percent.decode(once);
    note(
        Repair.PERCENT,
        plain.length() < (address.host().equals("sudokumaker.app") ? once : damaged).length());
    String restored = plain.replace(' ', '+');
    note(Repair.SPACES, !restored.equals(plain));
    return restored;
  }
}
