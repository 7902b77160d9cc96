package io.github.pangrid.render.text;

import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/**
 * A Markdown text as paragraphs. A link is shown as its text, and HTML other than a line break as
 * it was typed.
 */
public final class Markdown {
  private static final List<Double> HEADING_SCALES = List.of(1.7, 1.3, 1.1);
  private static final double GAP = 0.7;
  private static final double ITEM_GAP = 0.3;
  private static final double INDENT = 1.9;
  private static final int DEEPEST = 40;
  private static final int MOST_COLUMNS = 20;

  private static final Parser PARSER =
      Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();

  /**
   * The signs that start a line. In pasted text they may have no-break spaces, which Markdown takes
   * for letters.
   */
  private static final Pattern MARKERS = Pattern.compile("(?m)^[\\h\\d#>*+.)-]++");

  private static final Pattern BREAK = Pattern.compile("(?i)<br ?/?>");
  private static final Pattern CELL_END = Pattern.compile("(?<!\\\\)\\|");
  private static final Pattern UNDERLINE = Pattern.compile(":?-++:?");

  private final String source;
  private final double width;
  private final Fonts fonts;
  private final Losses losses;
  private final List<Paragraph> paragraphs = new ArrayList<>();
  private final List<Paragraph.Phrase> line = new ArrayList<>();

  /** Of the paragraph that is being gathered. */
  private Paragraph.Form form = Paragraph.Form.PLAIN;

  /** For the next paragraph, which is the first of a list's item. */
  private String marker = "";

  /** Above that item. A list stands further from other text than its items from each other. */
  private double itemGap;

  private Markdown(String source, double width, Fonts fonts, Losses losses) {
    this.source = source;
    this.width = width;
    this.fonts = fonts;
    this.losses = losses;
  }

  /** Tables are fitted to the width, which is in font sizes. */
  public static List<Paragraph> paragraphs(String text, double width, Fonts fonts, Losses losses) {
    String source =
        MARKERS
            .matcher(text.replace("\0", ""))
            .replaceAll(start -> start.group().replace('\u00a0', ' '));
    Markdown markdown = new Markdown(source, width, fonts, losses);
    markdown.blocks(PARSER.parse(source), 0);
    return markdown.paragraphs;
  }

  private static List<Node> children(Node parent, int depth) {
    if (depth > DEEPEST) {
      throw new PangridException("the Markdown is nested more than " + DEEPEST + " deep");
    }
    return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext).toList();
  }

  private void blocks(Node parent, int depth) {
    for (Node block : children(parent, depth)) {
      if (block instanceof ListBlock list) {
        items(list, depth + 1);
      } else if (block instanceof BlockQuote) {
        blocks(block, depth + 1);
      } else {
        leaf(block, Math.min(depth, 3) * INDENT);
      }
    }
  }

  private void items(ListBlock list, int depth) {
    int number = list instanceof OrderedList ordered ? ordered.getMarkerStartNumber() : 0;
    for (Node item : children(list, depth)) {
      marker = list instanceof OrderedList ? number + "." : "•";
      itemGap = depth == 1 && item.getPrevious() == null ? GAP : ITEM_GAP;
      number++;
      blocks(item, depth);
    }
  }

  private void leaf(Node block, double indent) {
    form = new Paragraph.Form(1, marker.isEmpty() ? GAP : itemGap, indent, marker, false);
    if (block instanceof Heading heading) {
      double scale = HEADING_SCALES.get(Math.min(heading.getLevel(), HEADING_SCALES.size()) - 1);
      form = new Paragraph.Form(scale, 1, indent, marker, true);
      inlines(block, Face.BOLD, 0);
    } else if (block instanceof FencedCodeBlock code) {
      verbatim(code.getLiteral());
    } else if (block instanceof IndentedCodeBlock code) {
      verbatim(code.getLiteral());
    } else if (block instanceof HtmlBlock html) {
      verbatim(BREAK.matcher(withoutComments(html.getLiteral())).replaceAll("\n"));
    } else if (block instanceof ThematicBreak) {
      verbatim("·  ·  ·");
    } else {
      prose(block);
    }
    endLine();
    marker = "";
  }

  /**
   * GitHub's tables are lines of a paragraph, with dashes under the first. They are cut here, since
   * commonmark's extension drops without a word the cells of a row that is longer than the head.
   */
  private void prose(Node block) {
    List<String> typed =
        block.getSourceSpans().stream()
            .map(
                span ->
                    source.substring(span.getInputIndex(), span.getInputIndex() + span.getLength()))
            .toList();
    int underline =
        IntStream.range(1, typed.size())
            .filter(i -> isUnderline(cellsOf(typed.get(i))))
            .findFirst()
            .orElse(0);
    if (underline == 0) {
      inlines(block, Face.REGULAR, 0);
      return;
    }
    inlines(String.join(" ", typed.subList(0, underline - 1)), Face.REGULAR);
    endLine();
    table(typed.stream().skip(underline - 1L).map(Markdown::cellsOf).toList());
  }

  private static List<String> cellsOf(String row) {
    return CELL_END.splitAsStream(row.strip().replaceFirst("^\\|", "")).map(String::strip).toList();
  }

  private static boolean isUnderline(List<String> cells) {
    return !cells.isEmpty() && cells.stream().allMatch(UNDERLINE.asMatchPredicate());
  }

  private void table(List<List<String>> rows) {
    List<TextTable.Column> columns = new ArrayList<>();
    int count = rows.stream().mapToInt(List::size).max().orElseThrow();
    if (count > MOST_COLUMNS) {
      throw new PangridException(
          "a table in the Markdown has more than " + MOST_COLUMNS + " columns");
    }
    for (int col = 0; col < count; col++) {
      List<String> typed = new ArrayList<>();
      for (List<String> row : rows) {
        typed.add(col < row.size() ? row.get(col) : "");
      }
      String underline = typed.remove(1);
      double align = !underline.endsWith(":") ? 0 : underline.startsWith(":") ? 0.5 : 1;
      columns.add(
          new TextTable.Column(
              align,
              IntStream.range(0, typed.size())
                  .mapToObj(row -> cell(typed.get(row), row == 0 ? Face.BOLD : Face.REGULAR))
                  .toList()));
    }
    paragraphs.addAll(new TextTable(columns, width - form.indent()).lines(form));
  }

  private Paragraph cell(String typed, Face face) {
    inlines(BREAK.matcher(typed).replaceAll(" "), face);
    Paragraph cell = Paragraph.of(line, Paragraph.Form.PLAIN, fonts);
    line.clear();
    return cell;
  }

  private static String withoutComments(String html) {
    return html.replaceAll("(?s)<!--.*?(-->|$)", "").strip();
  }

  private void verbatim(String text) {
    for (String each : text.lines().toList()) {
      line.add(new Paragraph.Phrase(each.isEmpty() ? " " : each, Face.REGULAR));
      endLine();
    }
  }

  private void inlines(String typed, Face face) {
    // As a heading's text it starts no block of its own, whatever its first sign.
    inlines(PARSER.parse("# " + typed + " #"), face, 0);
  }

  private void inlines(Node parent, Face face, int depth) {
    for (Node node : children(parent, depth)) {
      if (node instanceof Text text) {
        line.add(new Paragraph.Phrase(text.getLiteral(), face));
      } else if (node instanceof Code code) {
        line.add(new Paragraph.Phrase(code.getLiteral(), face));
      } else if (isBreak(node)) {
        endLine();
      } else if (node instanceof HtmlInline html) {
        line.add(new Paragraph.Phrase(withoutComments(html.getLiteral()), face));

      } else if (node instanceof SoftLineBreak) {
        line.add(new Paragraph.Phrase(" ", face));
      } else if (node instanceof Image image) {
        losses.dropped(
            "image",
            List.of(),
            "The introduction's image " + image.getDestination() + " is not printed.");
      } else {
        inlines(node, faceOf(node, face), depth + 1);
      }
    }
  }

  private static Face faceOf(Node node, Face outer) {
    if (node instanceof StrongEmphasis || outer == Face.BOLD) {
      return Face.BOLD;
    }
    return node instanceof Emphasis ? Face.ITALIC : outer;
  }

  private static boolean isBreak(Node node) {
    return node instanceof HardLineBreak
        || (node instanceof HtmlInline html && BREAK.matcher(html.getLiteral()).matches());
  }

  private void endLine() {
    if (line.stream().anyMatch(phrase -> !phrase.text().isEmpty())) {
      paragraphs.add(Paragraph.of(line, form, fonts));
      form = form.continued();
    }
    line.clear();
  }
}
