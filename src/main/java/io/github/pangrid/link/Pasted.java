package io.github.pangrid.link;

import io.github.pangrid.codec.Percent;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import io.github.pangrid.report.internal.SeveralPuzzles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the links, or the JSON, in whatever was pasted. */
public final class Pasted {
  private static final Pattern START =
      Pattern.compile(
          "(?<![\\w.+%/-])(?:(?i:https?|sudokupad)(?::/|%(?:25)?3A)|[\\w-]{1,63}(?:\\.[\\w-]{1,63}){0,8}\\.[a-z]{2,12}(?::\\d{1,5})?[/?#]"
              + Tools.all()
                  .flatMap(tool -> tool.bareStarts().stream())
                  .map(start -> "|" + start)
                  .collect(Collectors.joining())
              + ")");

  /** The characters of a link. Among them, only an HTML entity has a semicolon. */
  private static final Pattern PIECE =
      Pattern.compile("(?:[\\w+/=%?#.~:@$-]++|&(?:(?:amp;)++|#\\w{2,4};)?+)*+");

  private static final Pattern GAP = Pattern.compile("\\h*+\\R[\\s>]*+| ++");
  private static final Pattern AFTER_A_WRAP = Pattern.compile("[&=]|\\?s");
  private static final Pattern AFTER_A_PLUS = Pattern.compile("&(?:amp;)*+\\w++=");
  private static final Pattern REDIRECT =
      Pattern.compile("[?&;#](?:p|q|u|url|z|target|dest|to)=(https?:/.*|https?%(?:25)?3A[^&]*)");
  private static final Pattern INVISIBLE =
      Pattern.compile("[\\u00ad\\u200b-\\u200f\\u2060\\ufeff]|<wbr/?>|\\\\(?=[/_&#+=-])");

  /** Comment lines, and the opening of a Markdown fence. */
  private static final Pattern PREAMBLE = Pattern.compile("(?:#|//|```|~~~).*+\\s++");

  /** The start of an object, and not of a title such as "{1-9} Foggy". */
  private static final Pattern OBJECT = Pattern.compile("\\{\\s*+(?:[\"'/}]|\\w++\\s*+:|$)");

  /** What a name in a SudokuPad id may hold, though it would end another link. */
  private static final Pattern IN_AN_ID =
      Pattern.compile("[\\p{IsLatin}\\p{M}]|['’!](?=[\\p{L}\\d-])|\\([\\p{L}\\d_-]++\\)");

  /** Chinese and Japanese run on after a link without a space, so these need a slash before. */
  private static final Pattern IN_A_TITLE = Pattern.compile("[\\p{L}\\p{N}\\p{So}]");

  /** So many pieces of a wrapped link may pass before its payload starts. */
  private static final int HEAD_PIECES = 4;

  private static final int MOST_LINKS = 10_000;

  /** A redirect names its target within so many characters. */
  private static final int REDIRECT_HEAD = 600;

  /**
   * A link, and where it stood.
   *
   * @param link as it was found, but on one line
   */
  public record Found(String link, Address.Kind kind, int start, int end) {
    /** Whether it leads to a puzzle, though perhaps one that cannot be read. */
    public boolean isPuzzle() {
      return kind != Address.Kind.NO_PUZZLE;
    }
  }

  private final String text;

  private Pasted(String text) {
    this.text = text;
  }

  /** The text without the comment lines or the Markdown fence round it, if it is a JSON object. */
  public static Optional<String> json(String text) {
    String inner = unframed(text);
    return OBJECT.matcher(inner).lookingAt() ? Optional.of(inner) : Optional.empty();
  }

  /** The text without the comment lines before it, or the Markdown fence round it. */
  public static String unframed(String text) {
    int start = 0;
    for (Matcher line = PREAMBLE.matcher(text); line.region(start, text.length()).lookingAt(); ) {
      start = line.end();
    }
    int end = text.length() - (text.endsWith("```") || text.endsWith("~~~") ? 3 : 0);
    return text.substring(start, Math.max(start, end));
  }

  /** The one link that the text is about; empty if it holds none. */
  public static Optional<Found> link(String text, Consumer<Warning> warnings) {
    List<Found> links = links(text);
    Optional<Found> best = links.stream().min(Comparator.comparingInt(Pasted::rank));
    if (best.isEmpty()) {
      return best;
    }
    long rivals = links.stream().filter(other -> rank(other) == 0).count();
    if (rivals > 1) {
      throw new SeveralPuzzles("the input holds " + rivals + " puzzle links");
    }
    Found found = best.get();
    if (found.start() > 0 || found.end() < text.length()) {
      warnings.accept(Repair.SURROUNDED.warning());
    }
    if (found.link().length() < found.end() - found.start()
        && text.substring(found.start(), found.end()).lines().count() > 1) {
      warnings.accept(Repair.WRAPPED.warning());
    }
    return best;
  }

  private static int rank(Found found) {
    return Math.max(0, found.kind().ordinal() - Address.Kind.SHORT.ordinal());
  }

  /** Every link, in order and each once. */
  public static List<Found> links(String text) {
    if (isOneLink(text)) {
      return List.of(found(text, 0, text.length()));
    }
    Pasted pasted = new Pasted(INVISIBLE.matcher(text).replaceAll("").replace("\\u0026", "&"));
    Map<String, Found> links = new LinkedHashMap<>();
    Matcher start = START.matcher(pasted.text);
    int count = 0;
    for (int from = 0; from < pasted.text.length() && start.find(from); ) {
      if (++count > MOST_LINKS) {
        throw new PangridException(
            "over the limit: a line or a pasted text may hold at most 10,000 links");
      }
      Found found = pasted.linkAt(start.start());
      // The text of a Markdown link often repeats its address, with or without the scheme.
      links.putIfAbsent(found.link().replaceFirst("^https?://", ""), found);
      from = Math.max(start.end(), found.end());
    }
    return List.copyOf(links.values());
  }

  /** The links that lead to a puzzle, though perhaps to one that cannot be read. */
  public static Stream<Found> puzzles(String text) {
    return links(text).stream().filter(Found::isPuzzle);
  }

  /** Whether the text ends in a link of which more must follow. */
  public static boolean endsMidLink(String text) {
    return links(text).stream()
        .anyMatch(
            found ->
                found.end() >= text.length()
                    && found.kind() == Address.Kind.LONG
                    && Unpacking.isCutShort(found.link()));
  }

  /** Whether the line could be the rest of a link that was wrapped. */
  public static boolean isRestOfLink(String line) {
    return new Pasted(line).pieceEnd(0) == line.length() && !START.matcher(line).lookingAt();
  }

  private static boolean isOneLink(String text) {
    int end = new Pasted(text).pieceEnd(0);
    boolean holdsPlainJson = end < text.length() && text.charAt(end) == '{' && text.endsWith("}");
    boolean holdsPlainText = text.startsWith("https://sudokupad.app/scf") && text.indexOf(' ') < 0;
    return (holdsPlainJson
            || holdsPlainText
            || (end == text.length() && trimmed(text).length() == end))
        && START.matcher(text).lookingAt();
  }

  private static Found found(String link, int start, int end) {
    Matcher redirect = REDIRECT.matcher(link);
    if (link.lastIndexOf("=http", REDIRECT_HEAD) > 0 && redirect.find()) {
      String inner =
          redirect.group(1).contains(":/") ? redirect.group(1) : Percent.decode(redirect.group(1));
      return new Found(inner, Address.kindOf(inner), start + redirect.start(1), end);
    }
    return new Found(link, Address.kindOf(link), start, end);
  }

  /**
   * A space may have been a plus sign, and a line break may be a wrap, or either may end the link.
   * Payloads have an end mark, so the link is the fewest pieces that are not cut short.
   */
  private Found linkAt(int start) {
    Pieces pieces = new Pieces(start);
    Optional<Tool> verbatim = Address.ofStart(pieces.joined(1)).verbatimTool();
    if (verbatim.isPresent()) {
      return new VerbatimLink(verbatim.get(), text, start).find();
    }
    int count = 1;
    while (count < HEAD_PIECES
        && pieces.reach(count + 1)
        && pieces.isWrapped(count)
        && Address.kindOf(pieces.joined(count)) != Address.Kind.LONG) {
      count++;
    }
    if (Address.kindOf(pieces.joined(count)) != Address.Kind.LONG) {
      int end = idEnd(start, pieces.end(1));
      return found(trimmed(pieces.joined(1) + text.substring(pieces.end(1), end)), start, end);
    }
    int enough = pieces.fewestWhole(count);
    String joined = pieces.joined(enough);
    String link = trimmed(joined);
    return found(link, start, pieces.end(enough) - joined.length() + link.length());
  }

  /** Where a link truly ends whose plain characters end at {@code plainEnd}. */
  private int idEnd(int start, int plainEnd) {
    Address address = Address.of(text.substring(start, plainEnd));
    if (!address.isSudokuPad() || !Set.of("puzzleid").containsAll(address.parameters().keySet())) {
      return plainEnd;
    }
    boolean titled = address.sudokuPadId().contains("/") || text.charAt(plainEnd - 1) == '/';
    int end = plainEnd;
    while (true) {
      Matcher more = IN_AN_ID.matcher(text).region(end, text.length());
      if (!more.lookingAt() && !(titled && more.usePattern(IN_A_TITLE).lookingAt())) {
        return end;
      }
      end = pieceEnd(more.end());
    }
  }

  /**
   * The stretches of link characters from one place on, as long as only spaces or a line break lie
   * between them.
   */
  private final class Pieces {
    final StringBuilder joined = new StringBuilder();
    final List<Integer> ends = new ArrayList<>();
    final List<Integer> lengths = new ArrayList<>();

    Pieces(int start) {
      add(start);
    }

    /** A piece that starts with a parameter or with padding goes with the one before it. */
    private void add(int start) {
      int end = start;
      for (int from = start; from >= 0; from = tailAfter(end)) {
        joined.append(text.substring(end, from).matches(" +") ? text.substring(end, from) : "");
        end = pieceEnd(from);
        joined.append(text, from, end);
      }
      ends.add(end);
      lengths.add(joined.length());
    }

    private int tailAfter(int end) {
      Matcher gap = GAP.matcher(text).region(end, text.length());
      if (!gap.lookingAt()) {
        return -1;
      }
      Pattern tail = gap.group().matches(" +") ? AFTER_A_PLUS : AFTER_A_WRAP;
      return tail.matcher(text).region(gap.end(), text.length()).lookingAt() ? gap.end() : -1;
    }

    /** Whether there are so many pieces. */
    boolean reach(int count) {
      while (ends.size() < count) {
        Matcher gap = GAP.matcher(text).region(end(ends.size()), text.length());
        if (!gap.lookingAt()
            || pieceEnd(gap.end()) == gap.end()
            || text.startsWith("http", gap.end())) {
          return false;
        }
        joined.append(gap.group().matches(" +") ? gap.group() : "");
        add(gap.end());
      }
      return true;
    }

    /** How many make a link that is not cut short, or else all. It doubles, and then bisects. */
    int fewestWhole(int least) {
      int enough = least;
      int tooFew = least - 1;
      while (isCutShort(enough) && reach(enough + 1)) {
        tooFew = enough;
        reach(2 * enough);
        enough = Math.min(2 * enough, ends.size());
      }
      while (enough - tooFew > 1) {
        int middle = (enough + tooFew) / 2;
        if (isCutShort(middle)) {
          tooFew = middle;
        } else {
          enough = middle;
        }
      }
      return enough;
    }

    private boolean isCutShort(int count) {
      return Unpacking.isCutShort(trimmed(joined(count)));
    }

    boolean isWrapped(int count) {
      return joined.charAt(lengths.get(count - 1)) != ' ';
    }

    String joined(int count) {
      return joined.substring(0, lengths.get(count - 1));
    }

    int end(int count) {
      return ends.get(count - 1);
    }
  }

  private int pieceEnd(int start) {
    Matcher piece = PIECE.matcher(text).region(start, text.length());
    return piece.lookingAt() ? piece.end() : start;
  }

  /** Without the punctuation of the sentence or the emphasis round it. */
  private static String trimmed(String link) {
    int end = link.length();
    while (end > 0 && ".:?_~".indexOf(link.charAt(end - 1)) >= 0) {
      end--;
    }
    return link.substring(0, end);
  }
}
