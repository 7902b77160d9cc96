package io.github.pangrid.link;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.codec.Percent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A link taken apart, and what kind of thing it leads to. {@code java.net.URI} would refuse most
 * real ones.
 *
 * @param scheme with its slashes; empty if there is none
 * @param host in lower case and without {@code www.}; empty for a bare payload
 * @param parameters of the query and the fragment alike, not yet decoded
 */
public record Address(String scheme, String host, String path, Map<String, String> parameters) {
  private static final Pattern HEAD =
      Pattern.compile(
          "([a-zA-Z]{1,12}:/{1,3})([^/?#]{0,255})|([\\w-]{1,63}(?:\\.[\\w-]{1,63}){1,8}(?::\\d{1,5})?)(?=[/?#])");
  private static final String FOLDERS = "^/?(?:(?:webapp|sudoku|puzzle|api/puzzle)/){0,4}";

  /** A compressed or plain payload is known by its start, in whichever folder. */
  private static final Pattern INLINE_ID =
      Pattern.compile("(?:^|/)(scl|ctc|fpuzzles|fpuz|scf|pack)(?=N[4-7]|[{]|%(?:25)?7B)");

  /**
   * Any other payload could be a name, so it counts only where no author's name comes before it.
   * Fewer than 14 letters cannot fill an scf board.
   */
  private static final Pattern LIKELY_INLINE_ID =
      Pattern.compile(
          FOLDERS
              + "(scl|ctc|fpuzzles|fpuz|scf|pack)(?=(?<=scf)(?![a-z]{1,13}\\d*$)[^/-]{10}|[^/-]{60}|(?<=pack)N\\w{9})");

  private static final Pattern BARE_LZ_STRING = Pattern.compile("N4[A-Za-z0-9+/%= -]{12}");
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

  private static final Map<String, String> OTHER_TOOLS =
      Map.of(
          "puzz.link",
          "puzz.link",
          "pzv.jp",
          "puzz.link (pzv.jp)",
          "pzprxs.vercel.app",
          "puzz.link (pzprxs)",
          "pzplus.tck.mn",
          "puzz.link (pzplus)",
          "sudokuexchange.com",
          "Sudoku Exchange",
          "sudokuwiki.org",
          "SudokuWiki",
          "sudokulab.net",
          "SudokuLab",
          "lisudoku.xyz",
          "Lisudoku",
          "sigh.github.io",
          "Interactive Sudoku Solver",
          "yusitnikov.github.io",
          "Puzzle TV");

  /** What tells a link's kind lies within so many characters. */
  private static final int HEAD_LENGTH = 200;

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

  /** A SudokuPad id that holds its puzzle. */
  record Inline(String prefix, String payload) {}

  public static Address of(String link) {
    return of(link, repair -> {});
  }

  /** It looks at the link's start alone, which is much quicker for a long one. */
  static Kind kindOf(String link) {
    return of(link.substring(0, Math.min(link.length(), 2 * HEAD_LENGTH))).kind();
  }

  static Address of(String link, Consumer<Repair> repairs) {
    String text = link;
    if (text.indexOf(';') >= 0 && ENTITY.matcher(text).find()) {
      repairs.accept(Repair.ENTITIES);
      text =
          ENTITY
              .matcher(text)
              .replaceAll(
                  entity ->
                      Matcher.quoteReplacement(
                          Character.toString(
                              entity.group(1) != null
                                  ? Integer.parseInt(entity.group(1))
                                  : entity.group(2) != null
                                      ? Integer.parseInt(entity.group(2), 16)
                                      : '&')));
    }
    for (int round = 0; round < 3 && hasEncodedStructure(text); round++) {
      repairs.accept(Repair.PERCENT);
      text = Percent.decode(text);
    }
    Matcher head = HEAD.matcher(text);
    boolean hosted = head.lookingAt();
    int start = hosted ? head.end() : 0;
    char[] letters = text.toCharArray();
    String host =
        hosted ? requireNonNullElse(head.group(2), head.group(3)).toLowerCase(Locale.ROOT) : "";
    int end = next(letters, start);
    while (end < HEAD_LENGTH / 2 && isWithinAnId(text, end) && SUDOKUPAD.matcher(host).matches()) {
      end = next(letters, end + 1);
    }
    return new Address(
        hosted ? requireNonNullElse(head.group(1), "") : "",
        host.startsWith("www.") ? host.substring(4) : host,
        text.substring(start, end),
        parameters(text, letters, end));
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
        && !head.substring(0, encoded.start()).matches(".*(/scf|%7B|[{]|setting-).*")
        && !head.matches("(?i)[^%]*sudokupad\\.app/(?![^?]*(=|%(25)*3D|setting-)).*");
  }

  private static int next(char[] text, int from) {
    int at = from;
    while (at < text.length && text[at] != '&' && text[at] != '?' && text[at] != '#') {
      at++;
    }
    return at;
  }

  private static Map<String, String> parameters(String text, char[] letters, int from) {
    Map<String, String> parameters = new LinkedHashMap<>();
    for (int start = from + 1, end; start < text.length(); start = end + 1) {
      end = next(letters, start);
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
    if (OTHER_TOOLS.containsKey(host) || parameter("p").startsWith("http")) {
      return Kind.OTHER_TOOL;
    }
    if (isPenpa()
        || parameters.containsKey("load")
        || parameters.containsKey("puzzle")
        || isBare()
        || inline().isPresent()) {
      return Kind.LONG;
    }
    if (!shortenerCode().isEmpty() || !sudokuPadId().isEmpty()) {
      return Kind.SHORT;
    }
    return pageId().isEmpty() ? Kind.NO_PUZZLE : Kind.PAGE;
  }

  String parameter(String name) {
    return parameters.getOrDefault(name, "");
  }

  /** Forks of Penpa+ run on many hosts. */
  boolean isPenpa() {
    return Set.of("solve", "edit").contains(parameter("m"))
        || parameter("p").length() > 60
        || (path.contains("penpa") && (parameters.containsKey("m") || parameters.containsKey("p")));
  }

  boolean isBare() {
    return host.isEmpty() && BARE_LZ_STRING.matcher(path).lookingAt();
  }

  boolean isSudokuPad() {
    return SUDOKUPAD.matcher(host).matches() || scheme.startsWith("sudokupad:");
  }

  Optional<Inline> inline() {
    String id = parameters.getOrDefault("puzzleid", path);
    for (Pattern inline : List.of(INLINE_ID, LIKELY_INLINE_ID)) {
      Matcher prefix = inline.matcher(id).region(0, Math.min(HEAD_LENGTH, id.length()));
      if (prefix.find() && (prefix.end() < 9 || !host.isEmpty())) {
        return Optional.of(new Inline(prefix.group(1), id.substring(prefix.end())));
      }
    }
    return Optional.empty();
  }

  String otherTool() {
    return OTHER_TOOLS.getOrDefault(host, "puzz.link");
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
            .replaceFirst(FOLDERS, "")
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
