package io.github.pangrid.link;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.report.PangridException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows the shapes of the tools' links, and unpacks them. */
public final class Links {
  private static final Pattern ADDRESS =
      Pattern.compile(
          "(?:[a-zA-Z]+:/{1,3}([^/?#]*)|([\\w-]+(?:\\.[\\w-]+)+(?::\\d+)?)(?=[/?#]))?([^?#]*)(.*)",
          Pattern.DOTALL);
  private static final Pattern SUDOKUPAD_ID =
      Pattern.compile("(?:^|/)(scl|ctc|fpuzzles|fpuz|scf|pack)(?=.{10})");
  private static final Pattern BARE_LZ_STRING = Pattern.compile("N4[A-Za-z0-9+/%= -]{12}");

  private Links() {}

  /** Unpacks a link. Text that is no link is returned as it is. */
  public static Payload unpack(String text) {
    if (text.startsWith("{") || text.indexOf('\n') >= 0) {
      return new Payload(Payload.Envelope.NONE, text, Map.of());
    }
    Matcher address = ADDRESS.matcher(text);
    if (!address.matches()) {
      throw new IllegalStateException("every part of the address pattern is optional");
    }
    String host = requireNonNullElse(address.group(1), requireNonNullElse(address.group(2), ""));
    Map<String, String> parameters = parameters(address.group(4));
    if (parameters.containsKey("p") || parameters.containsKey("m")) {
      return penpa(parameters);
    }
    for (String carrier : List.of("load", "puzzle")) {
      String packed = parameters.remove(carrier);
      if (packed != null) {
        return lzString(packed, parameters);
      }
    }
    String id = requireNonNullElse(parameters.remove("puzzleid"), address.group(3));
    if (host.isEmpty() && BARE_LZ_STRING.matcher(id).lookingAt()) {
      return lzString(id, parameters);
    }
    Matcher prefix = SUDOKUPAD_ID.matcher(id);
    if (prefix.find()) {
      return sudokuPad(prefix.group(1), id.substring(prefix.end()), parameters);
    }
    if (!host.isEmpty()) {
      throw new PangridException(
          "this link to "
              + host
              + " holds no puzzle. If it is a short link, open it and copy the long one");
    }
    return new Payload(Payload.Envelope.NONE, text, Map.of());
  }

  private static Map<String, String> parameters(String queryAndFragment) {
    Map<String, String> parameters = new LinkedHashMap<>();
    for (String parameter : queryAndFragment.replace('?', '&').replace('#', '&').split("&", -1)) {
      int equals = parameter.indexOf('=');
      if (equals > 0) {
        parameters.putIfAbsent(parameter.substring(0, equals), parameter.substring(equals + 1));
      } else if (parameter.startsWith("setting-")) {
        parameters.putIfAbsent(parameter, "");
      }
    }
    return parameters;
  }

  private static Payload penpa(Map<String, String> parameters) {
    String packed = parameters.remove("p");
    if (packed == null) {
      throw new PangridException(
          "this Penpa+ link is cut short before its puzzle (&p=). In a shell, put the link in"
              + " single quotes");
    }
    if (packed.startsWith("http")) {
      throw new PangridException(
          "this Penpa+ link only wraps a puzz.link address, a format that pangrid does not read");
    }
    parameters.replaceAll((name, value) -> base64(value));
    return new Payload(Payload.Envelope.PENPA, Deflate.decompress(base64(packed)), parameters);
  }

  private static Payload sudokuPad(String prefix, String packed, Map<String, String> parameters) {
    return switch (prefix) {
      case "scf" -> new Payload(Payload.Envelope.CLASSIC, Percent.decode(packed), parameters);
      case "pack" ->
          throw new PangridException(
              "this is a SudokuPad pack of several puzzles: open it and copy the link of each");
      default -> lzString(packed, parameters);
    };
  }

  private static Payload lzString(String packed, Map<String, String> parameters) {
    String plain = Percent.decode(packed);
    String body = plain.startsWith("{") ? plain : LzString.decompress(base64(plain));
    return new Payload(Payload.Envelope.LZ_STRING, body, parameters);
  }

  /**
   * Undoes what addresses do to base64: percent-encoding, even twice, and spaces for plus signs.
   */
  private static String base64(String damaged) {
    return Percent.decode(Percent.decode(damaged)).replace(' ', '+');
  }
}
