package io.github.pangrid.render.text;

import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
import org.commonmark.parser.Parser;

/** A Markdown text as paragraphs. A link is shown as its text, and HTML as it was typed. */
public final class Markdown {
  private static final List<Double> HEADING_SCALES = List.of(1.7, 1.3, 1.1);
  private static final double GAP = 0.7;
  private static final double ITEM_GAP = 0.3;
  private static final double INDENT = 1.9;
  private static final int DEEPEST = 40;

  private final Fonts fonts;
  private final Losses losses;
  private final List<Paragraph> paragraphs = new ArrayList<>();
  private final List<Paragraph.Phrase> line = new ArrayList<>();

  /** Of the paragraph that is being gathered. */
  private Paragraph.Form form = Paragraph.Form.PLAIN;

  /** For the next paragraph, which is the first of a list's item. */
  private String marker = "";

  private Markdown(Fonts fonts, Losses losses) {
    this.fonts = fonts;
    this.losses = losses;
  }

  public static List<Paragraph> paragraphs(String text, Fonts fonts, Losses losses) {
    Markdown markdown = new Markdown(fonts, losses);
    markdown.blocks(Parser.builder().build().parse(text), 0);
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
      number++;
      blocks(item, depth);
    }
  }

  private void leaf(Node block, double indent) {
    form = new Paragraph.Form(1, marker.isEmpty() ? GAP : ITEM_GAP, indent, marker, false);
    if (block instanceof Heading heading) {
      double scale = HEADING_SCALES.get(Math.min(heading.getLevel(), HEADING_SCALES.size()) - 1);
      form = new Paragraph.Form(scale, 1, indent, marker, true);
      inlines(block, Face.BOLD, 0);
    } else if (block instanceof FencedCodeBlock code) {
      verbatim(code.getLiteral());
    } else if (block instanceof IndentedCodeBlock code) {
      verbatim(code.getLiteral());
    } else if (block instanceof HtmlBlock html) {
      verbatim(withoutComments(html.getLiteral()));
    } else if (block instanceof ThematicBreak) {
      verbatim("·  ·  ·");
    } else {
      inlines(block, Face.REGULAR, 0);
    }
    endLine();
    marker = "";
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

  private void inlines(Node parent, Face face, int depth) {
    for (Node node : children(parent, depth)) {
      if (node instanceof Text text) {
        line.add(new Paragraph.Phrase(text.getLiteral(), face));
      } else if (node instanceof Code code) {
        line.add(new Paragraph.Phrase(code.getLiteral(), face));
      } else if (node instanceof HtmlInline html) {
        line.add(new Paragraph.Phrase(withoutComments(html.getLiteral()), face));
      } else if (node instanceof HardLineBreak) {
        endLine();
      } else if (node instanceof SoftLineBreak) {
        softBreak(face);
      } else if (node instanceof Image image) {
        losses.dropped(
            "image",
            List.of(),
            "The introduction's image " + image.getDestination() + " is not printed.");
      } else {
        inlines(
            node,
            node instanceof StrongEmphasis
                ? Face.BOLD
                : node instanceof Emphasis && face != Face.BOLD ? Face.ITALIC : face,
            depth + 1);
      }
    }
  }

  private void softBreak(Face face) {
    if (!line.isEmpty() && line.get(0).text().startsWith("|")) {
      losses.setting(
          "table", "A table in the introduction is printed row by row, as it was typed.");
      endLine();
    } else {
      line.add(new Paragraph.Phrase(" ", face));
    }
  }

  private void endLine() {
    if (line.stream().anyMatch(phrase -> !phrase.text().isEmpty())) {
      paragraphs.add(Paragraph.of(line, form, fonts));
      form = form.continued();
    }
    line.clear();
  }
}
