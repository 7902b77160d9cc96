package io.github.pangrid.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.WriteOptions;
import io.github.pangrid.batch.InOrder;
import io.github.pangrid.codec.Html;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.internal.Resources;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes an archive as static web pages: an index with thumbnails and a filter, and a page for each
 * entry.
 */
public record Gallery(Archive archive, Path folder) {
  private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");
  private static final String PAGE = resource("puzzle.html");
  private static final String CARD = resource("card.html");
  private static final WriteOptions PICTURE = WriteOptions.DEFAULTS.withBoardOnly(true);

  public void write(List<Listing.Entry> entries, InOrder.Sink<Result> results) throws IOException {
    Files.createDirectories(folder.resolve("puzzles"));
    for (String file : List.of("gallery.css", "gallery.js")) {
      WholeFile.write(folder.resolve(file), resource(file));
    }
    String[] index = resource("gallery.html").split("<!-- cards -->", 2);
    WholeFile.write(
        folder.resolve("index.html"),
        out -> {
          out.write(index[0].getBytes(UTF_8));
          writeCards(entries, out, results);
          out.write(index[1].getBytes(UTF_8));
        });
  }

  private void writeCards(
      List<Listing.Entry> entries, OutputStream index, InOrder.Sink<Result> results)
      throws IOException {
    FileNames names = new FileNames();
    Map<String, Callable<String>> cards = new LinkedHashMap<>();
    for (Listing.Entry entry : entries) {
      String name = names.next(entry.first().name().replaceFirst("\\.json$", ""));
      cards.put(entry.first().name(), () -> writePage(entry, name));
    }
    Sweep.Job job =
        file -> {
          String card = requireNonNull(cards.get(file)).call();
          return () -> {
            index.write(card.getBytes(UTF_8));
            return Result.of("exported", file, "");
          };
        };
    Sweep.run(cards.keySet(), job, "failed", results);
  }

  /** Returns its card for the index. */
  private String writePage(Listing.Entry entry, String name) throws IOException {
    List<Puzzle> twins = new ArrayList<>();
    for (String file : entry.files()) {
      twins.add(archive.read(file));
    }
    Output picture = Pangrid.write(twins.get(0), Format.SVG, PICTURE);
    WholeFile.write(folder.resolve("puzzles/" + name + ".svg"), picture.bytes());
    List<PlayLink> plays = PlayLink.of(twins);
    String title = entry.text(Card::title);
    Map<String, String> html = new HashMap<>();
    html.put("title", title.isEmpty() ? "Untitled" : title);
    html.put("author", entry.text(Card::author));
    html.put("rules", twins.get(0).metadata().rules());
    html.put("name", name);
    html.put("facts", facts(entry));
    html.put("missing", String.join(" ", PlayLink.changesIn(picture)));
    html.replaceAll((key, text) -> escaped(text));
    html.put("plays", plays.stream().map(Gallery::listItem).collect(Collectors.joining("\n")));
    html.put(
        "play",
        plays.stream()
            .filter(play -> play.isForSolving() && play.changes().isEmpty())
            .findFirst()
            .map(Gallery::anchor)
            .orElse(""));
    WholeFile.write(folder.resolve("puzzles/" + name + ".html"), filled(PAGE, html));
    return filled(CARD, html);
  }

  private static String facts(Listing.Entry entry) {
    return Stream.concat(
            Stream.of(entry.first().board(), entry.text(Card::date)),
            entry.all(Card::types).stream())
        .filter(fact -> !Set.of("", "latin", "distinct-regions").contains(fact))
        .collect(Collectors.joining(" · "));
  }

  private static String listItem(PlayLink play) {
    String changes = escaped(String.join(" ", play.changes()));
    return "<li>" + anchor(play) + " <small>" + changes + "</small></li>";
  }

  private static String anchor(PlayLink play) {
    return "<a class=\"%s\" rel=\"noreferrer\" href=\"%s\">%s in %s</a>"
        .formatted(
            play.isForSolving() ? "play" : "open",
            escaped(play.link()),
            play.isForSolving() ? "Play" : "Open",
            play.tool().displayName());
  }

  private static String escaped(String text) {
    return Html.escape(text).replace("\"", "&quot;");
  }

  private static String filled(String template, Map<String, String> html) {
    return SLOT.matcher(template)
        .replaceAll(slot -> Matcher.quoteReplacement(requireNonNull(html.get(slot.group(1)))));
  }

  private static String resource(String name) {
    return Resources.text(Gallery.class, name);
  }
}
