package io.github.pangrid.link;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.codec.CutShort;
import io.github.pangrid.codec.LzString;
import io.github.pangrid.codec.Percent;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** A long link while its tool unpacks it, and the damage that has been undone so far. */
public final class Unpacking {
  private static final Pattern TRACKING =
      Pattern.compile("utm_\\w+|mc_\\w+|\\w+clid|igsh(id)?|si|ref(_src)?|feature|usp");

  /** As it was given. */
  public final String text;

  public final Address address;

  /** A tool removes the one that holds its puzzle, and passes the rest on. */
  public final Map<String, String> parameters;

  private final Set<Repair> repairs = EnumSet.noneOf(Repair.class);
  private final Optional<Tool> host;

  private Unpacking(String link) {
    text = link;
    address = Address.of(link, repairs::add);
    host = Tools.at(address.host());
    parameters = new LinkedHashMap<>(address.parameters());
    note(Repair.TRACKING, parameters.keySet().removeIf(TRACKING.asMatchPredicate()));
    boolean hosted = !address.host().isEmpty();
    note(Repair.NO_SCHEME, hosted && address.scheme().isEmpty());
    note(Repair.SLASHES, hasLostSlashes());
    note(Repair.OTHER_HOST, hosted && host.isEmpty() && !address.scheme().startsWith("sudokupad"));
  }

  public static Payload payloadOf(String link) {
    return payloadOf(link, warning -> {});
  }

  /** Unpacks a long link. The error for any other says what it is instead. */
  public static Payload payloadOf(String link, Consumer<Warning> warnings) {
    Unpacking unpacking = new Unpacking(link);
    Payload payload = unpacking.address.tool().unpack(unpacking);
    unpacking.repairs.forEach(repair -> warnings.accept(repair.warning()));
    return payload;
  }

  /** Whether more of the link must follow, or of its other parts. */
  static boolean isCutShort(String link) {
    Optional<Tool> verbatim = Address.ofStart(link).verbatimTool();
    if (verbatim.isPresent()) {
      return verbatim.get().fit(Address.of(link)) == Tool.Fit.SHORT;
    }
    if (link.substring(Math.max(0, link.length() - 8)).matches(".*(&(amp;)?\\w{0,3}|%(25)?\\w?)")) {
      return true;
    }
    try {
      Payload payload = payloadOf(link);
      Tools.all().forEach(tool -> tool.requireWhole(payload));
      return false;
    } catch (PangridException e) {
      return e instanceof CutShort;
    }
  }

  public void note(Repair repair, boolean made) {
    if (made) {
      repairs.add(repair);
    }
  }

  /** Whether each {@code //} has become {@code /}, as the scheme shows. */
  public boolean hasLostSlashes() {
    return address.scheme().endsWith(":/");
  }

  /** JSON that is compressed with LZ-String, or else plain. Only its keys tell its format. */
  public Payload lzString(String packed) {
    if (packed.startsWith("{") || packed.regionMatches(true, 0, "%7B", 0, 3)) {
      return new Payload("", Percent.decode(packed), parameters);
    }
    String payload = base64(packed);
    try {
      return new Payload("", LzString.decompress(payload), parameters);
    } catch (LzString.Damage damage) {
      repairs.add(Repair.SLASHES);
      return new Payload(
          "", CollapsedSlashes.restored(payload, damage).orElseThrow(damage::refusal), parameters);
    }
  }

  /** Takes a parameter's value out; empty if it has none. */
  public String take(String name) {
    return requireNonNullElse(parameters.remove(name), "");
  }

  /** Undoes percent-encoding, and the spaces that were plus signs. */
  public String base64(String damaged) {
    String once = Percent.decode(damaged);
    String plain = once.length() == damaged.length() ? once : Percent.decode(once);
    String sound = host.filter(Tool::encodesPayloads).isPresent() ? once : damaged;
    note(Repair.PERCENT, plain.length() < sound.length());
    note(Repair.SPACES, plain.contains(" "));
    return plain.replace(' ', '+');
  }
}
