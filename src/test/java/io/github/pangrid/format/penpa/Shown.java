package io.github.pangrid.format.penpa;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.codec.Deflate;
import io.github.pangrid.codec.Json;
import io.github.pangrid.model.Puzzle;
import java.io.IOException;
import java.io.StringReader;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import tools.jackson.databind.JsonNode;

/** A written link, taken apart as the app and a browser would, without pangrid's reader. */
record Shown(Output link, List<String> header, JsonNode question, JsonNode image) {
  /** Fails if the link, read back, differs in a way that no loss covers. */
  static Shown of(Puzzle puzzle) {
    Output link = Pangrid.write(puzzle, Format.PENPA, WriteOptions.DEFAULTS.withVerification(true));
    assertThat(link.losses()).noneMatch(loss -> loss.message().startsWith("Read back"));
    String[] lines = Samples.payload(link.text()).split("\n", -1);
    List<String> header = List.of(lines[0].replace("zZ", "z").split(",", -1));
    String image = header.size() > 21 ? Deflate.decompress(header.get(21)) : "{}";
    return new Shown(link, header, Json.parse(lines[3]), Json.parse(image));
  }

  /** On an empty 4×4 board. */
  static Shown marks(String... marks) {
    return of(Samples.puzzle(4, 4, "`marks`:[" + String.join(",", marks) + "]"));
  }

  List<String> losses() {
    return Samples.losses(link);
  }

  Puzzle readBack() {
    return Pangrid.read(link.text());
  }

  boolean isOnTop() {
    return image.path("foreground").asBoolean();
  }

  /** The picture's elements of one name, from the bottom up. */
  List<Element> elements(String name) {
    String url = image.path("url").asString();
    assertThat(url).startsWith("data:image/svg+xml,").doesNotContain("#");
    String svg =
        URLDecoder.decode(
            url.substring(url.indexOf(',') + 1).replace("+", "%2B"), StandardCharsets.UTF_8);
    try {
      NodeList found =
          DocumentBuilderFactory.newInstance()
              .newDocumentBuilder()
              .parse(new InputSource(new StringReader(svg)))
              .getElementsByTagName(name);
      return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i)).toList();
    } catch (IOException | ParserConfigurationException | SAXException e) {
      throw new AssertionError("the picture is no XML", e);
    }
  }

  List<String> attributes(String element, String name) {
    return elements(element).stream().map(each -> each.getAttribute(name)).toList();
  }
}
