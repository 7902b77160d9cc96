package io.github.pangrid.link;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.codec.Percent;
import io.github.pangrid.report.PangridException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A link taken apart, and what kind of thing it leads to. {@code java.net.URI} would refuse most
 * real ones.
 *
 * @param scheme with its slashes; empty if there is none
 * @param host in lower case and without {@code www.}; empty for a bare payload
 * @param query between the {@code ?} and any {@code #}, as it stands
 * @param parameters of the query and the fragment alike, not yet decoded
 */
public record Address(
    String scheme, String host, String path, String query, Map<String, String> parameters) {
  private static final Pattern HEAD =
      Pattern.compile(
          "([a-zA-Z]{1,12}:/{1,3})([^/?#]{0,255})|([\\w-]{1,63}(?:\\.[\\w-]{1,63}){1,8}(?::\\d{1,5})?)(?=[/?#])");

  /** What may come before an id in the path of a SudokuPad link. */
  public static final String SUDOKUPAD_FOLDERS = "^/?(?:(?:webapp|sudoku|puzzle|api/puzzle)/){0,4}";

  private static final Pattern ENCODED_STRUCTURE = Pattern.compile("(?i)%(25)*(3A|23|26|3F)");
  private static final Pattern ENTITY =
      Pattern.compile("&(?:amp;)+|&#(\\d{2,3});|&#[xX](\\p{XDigit}{2});");
  private static final Pattern SUDOKUPAD =
      Pattern.compile(
          "(.*\\.)?(sudokupad\\.app|sudokupad\\.svencodes\\.com)|(app|test)\\.crackingthecryptic\\.com|cracking-the-cryptic\\.web\\.app");
  private static final Pattern PREVIEW = Pattern.compile("^/preview(/deprecated|/download)?(?=/.)");

  /** What follows an {@code &} that is no part of a SudokuPad id. */
  private static final Pattern PARAMETER = Pattern.compile("setting-|[^&?#]*[=;]|quot|$");

  /** Each shortener's host, and the one that is asked for it. */
  static final Map<String, String> SHORTENERS =
      Map.of(
          "tinyurl.com", "tinyurl.com",
          "preview.tinyurl.com", "tinyurl.com",
          "tinypuz.com", "tinypuz.com",
          "git.io", "git.io",
          "bit.ly", "bit.ly",
          "bitly.com", "bit.ly");

  /** By their hosts. They are refused by name until a format takes the host. */
  private static final Map<String, String> OTHER_TOOLS =
      Map.ofEntries(
          Map.entry("sudokuexchange.com", "Sudoku Exchange"),
          Map.entry("sudokuwiki.org", "SudokuWiki"),
          Map.entry("sudokulab.net", "SudokuLab"),
          Map.entry("lisudoku.xyz", "Lisudoku"),
          Map.entry("sigh.github.io", "Interactive Sudoku Solver"),
          Map.entry("yusitnikov.github.io", "Puzzle TV"));

  /** What tells a link's kind lies within so many characters. */
  public static final int HEAD_LENGTH = 200;

  public enum Kind {
    /** The puzzle is in it. */
    LONG,
    SHORT,
    /** A puzzle's page on Logic Masters Deutschland. */
    PAGE,
    /** A puzzle in a format that pangrid does not read. */
    OTHER_TOOL,
    NO_PUZZLE
  }

  public static Address of(String link) {
    return of(link, repair -> {});
  }

  /** It looks at the link's start alone, which is much quicker for a long one. */
  static Kind kindOf(String link) {
    return ofStart(link).kind();
  }

  static Address ofStart(String link) {
    return of(link.substring(0, Math.min(link.length(), 2 * HEAD_LENGTH)));
  }

  static Address of(String link, Consumer<Repair> repairs) {
    String text = link;
    if (text.indexOf(';') >= 0 && ENTITY.matcher(text).find()) {
      repairs.accept(Repair.ENTITIES);
      text = ENTITY.matcher(text).replaceAll(entity -> Matcher.quoteReplacement(letterOf(entity)));
    }
    for (int round = 0; round < 3 && hasEncodedStructure(text); round++) {
      repairs.accept(Repair.PERCENT);
      text = Percent.decode(text);
    }
    Matcher head = HEAD.matcher(text);
    boolean hosted = head.lookingAt();
    int start = hosted ? head.end() : 0;
    String host =
        hosted ? requireNonNullElse(head.group(2), head.group(3)).toLowerCase(Locale.ROOT) : "";
    int end = next(text, start);
    while (end < HEAD_LENGTH / 2 && isWithinAnId(text, end) && SUDOKUPAD.matcher(host).matches()) {
      end = next(text, end + 1);
    }
    int fragment = text.indexOf('#', end);
    return new Address(
        hosted ? requireNonNullElse(head.group(1), "") : "",
        host.startsWith("www.") ? host.substring(4) : host,
        text.substring(start, end),
        text.startsWith("?", end)
            ? text.substring(end + 1, fragment < 0 ? text.length() : fragment)
            : "",
        parameters(text, end));
  }

  private static String letterOf(MatchResult entity) {
    if (entity.group(1) != null) {
      return Character.toString(Integer.parseInt(entity.group(1)));
    }
    return entity.group(2) == null
        ? "&"
        : Character.toString(Integer.parseInt(entity.group(2), 16));
  }

  private static boolean isWithinAnId(String link, int at) {
    return link.startsWith("&", at)
        && !PARAMETER.matcher(link).region(at + 1, link.length()).lookingAt();
  }

  /** A payload that is not compressed is percent-encoded by right, and so is a name in an id. */
  private static boolean hasEncodedStructure(String link) {
    String head = link.substring(0, Math.min(HEAD_LENGTH, link.length()));
    Matcher encoded = ENCODED_STRUCTURE.matcher(head);
    return head.indexOf('%') >= 0
        && encoded.find()
        && !head.substring(0, encoded.start())
            .matches(".*(/scf|%7B|[{]|setting-|\\?[^#]*/\\d+/\\d+/).*")
        && !head.matches("(?i)[^%]*sudokupad\\.app/(?![^?]*(=|%(25)*3D|setting-)).*");
  }

  private static int next(String text, int from) {
    int end = from;
    while (end < text.length() && !isSeparator(text.charAt(end))) {
      end++;
    }
    return end;
  }

  private static boolean isSeparator(char letter) {
    return letter == '&' || letter == '?' || letter == '#';
  }

  private static Map<String, String> parameters(String text, int from) {
    Map<String, String> parameters = new LinkedHashMap<>();
    for (int start = from + 1, end; start < text.length(); start = end + 1) {
      end = next(text, start);
      String parameter = text.substring(start, end);
      int equals = parameter.indexOf('=');
      if (equals > 0) {
        parameters.putIfAbsent(parameter.substring(0, equals), parameter.substring(equals + 1));
      } else if (parameter.startsWith("setting-")) {
        parameters.putIfAbsent(parameter, "");
      }
    }
    return parameters;
  }

  public Kind kind() {
    if (OTHER_TOOLS.containsKey(host) && Tools.at(host).isEmpty()) {
      return Kind.OTHER_TOOL;
    }
    if (Tools.all().anyMatch(tool -> tool.claim(this) != Tool.Claim.NONE)) {
      return Kind.LONG;
    }
    if (!shortenerCode().isEmpty() || !sudokuPadId().isEmpty()) {
      return Kind.SHORT;
    }
    return pageId().isEmpty() ? Kind.NO_PUZZLE : Kind.PAGE;
  }

  /** The tool of a long link that is to be taken as it stands; empty for any other. */
  Optional<Tool> verbatimTool() {
    return Tools.claiming(this).filter(Tool::isVerbatim);
  }

  /** The tool of a long link. The error for any other says what it is instead. */
  Tool tool() {
    return switch (kind()) {
      case LONG -> Tools.claiming(this).orElseThrow();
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
              "this is a puzzle of %s, a format that pangrid does not read"
                  .formatted(OTHER_TOOLS.get(host)));
      case NO_PUZZLE ->
          throw new PangridException(
              "this link to "
                  + host
                  + " holds no puzzle, and is no short link that pangrid knows. Open it and copy"
                  + " the long one");
    };
  }

  public String parameter(String name) {
    return parameters.getOrDefault(name, "");
  }

  boolean isSudokuPad() {
    return SUDOKUPAD.matcher(host).matches() || scheme.startsWith("sudokupad:");
  }

  /** The host and path that redirect to the puzzle; empty if this is no shortener's link. */
  String shortenerCode() {
    String code = "";
    if (host.equals("f-puzzles.com")) {
      // It sends a browser on by script, so its own page has no redirect to follow.
      code = "tinyurl.com/" + parameter("id");
    } else if (SHORTENERS.containsKey(host)) {
      // A + at the end asks bit.ly for its preview.
      String name = path.equals("/preview.php") ? "/" + parameter("num") : path;
      code =
          SHORTENERS.get(host) + PREVIEW.matcher(name).replaceFirst("").replaceFirst("[/+]$", "");
    }
    return code.matches("[\\w.]+/[\\w-]{1,100}(/[\\w-]{1,100})?") ? code : "";
  }

  /** Empty if this is no link to a puzzle on SudokuPad's server. */
  String sudokuPadId() {
    if (!isSudokuPad() || host.startsWith("link.")) {
      return "";
    }
    String id =
        Percent.decode(parameters.getOrDefault("puzzleid", path))
            .replaceFirst(SUDOKUPAD_FOLDERS, "")
            .replaceFirst("/$", "");
    return id.length() > HEAD_LENGTH || ("/" + id + "/").matches(".*/\\.{0,2}/.*") ? "" : id;
  }

  /** Empty if this is no puzzle's page on Logic Masters Deutschland. */
  public String pageId() {
    boolean page =
        host.equals("logic-masters.de")
            && path.endsWith("/zeigen.php")
            && parameter("id").matches("\\p{Alnum}{6}");
    return page ? parameter("id").toUpperCase(Locale.ROOT) : "";
  }
}
