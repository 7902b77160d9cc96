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
import io.github.pangrid.report.internal.Errors;
import io.github.pangrid.report.internal.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes an archive as static web pages: an index with thumbnails and a filter, and a page for each
 * entry.
 */
public final class Gallery {
  private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");
  private static final String PAGE = resource("puzzle.html");
  private static final String CARD = resource("card.html");
  private static final WriteOptions PICTURE = WriteOptions.DEFAULTS.withBoardOnly(true);

  private final Archive archive;
  private final Path folder;

  private record Made(String card, Result result) {}

  private Gallery(Archive archive, Path folder) {
    this.archive = archive;
    this.folder = folder;
  }

  public static void write(
      Archive archive, List<Listing.Entry> entries, Path folder, InOrder.Sink<Result> results)
      throws IOException {
    Files.createDirectories(folder.resolve("puzzles"));
    Gallery gallery = new Gallery(archive, folder);
    FileNames names = new FileNames();
    for (String file : List.of("gallery.css", "gallery.js")) {
      WholeFile.write(folder.resolve(file), resource(file).getBytes(UTF_8));
    }
    String[] index = resource("gallery.html").split("<!-- cards -->", 2);
    WholeFile.write(
        folder.resolve("index.html"),
        out -> {
          out.write(index[0].getBytes(UTF_8));
          try (InOrder<Made> jobs =
              new InOrder<>(
                  made -> {
                    out.write(made.card().getBytes(UTF_8));
                    results.accept(made.result());
                  })) {
            for (Listing.Entry entry : entries) {
              String name = names.next(entry.first().name().replaceFirst("\\.json$", ""));
              jobs.submit(
                  0,
                  () -> gallery.made(entry, name),
                  failure ->
                      new Made(
                          "",
                          Result.failure(
                              "failed", entry.first().name(), Errors.describe(failure))));
            }
            jobs.finish();
          }
          out.write(index[1].getBytes(UTF_8));
        });
  }

  private Made made(Listing.Entry entry, String name) throws IOException {
    List<Puzzle> twins = new ArrayList<>();
    for (String file : entry.files()) {
      twins.add(archive.read(file));
    }
    Output picture = Pangrid.write(twins.get(0), Format.SVG, PICTURE);
    WholeFile.write(folder.resolve("puzzles/" + name + ".svg"), picture.bytes());
    List<PlayLink> plays = PlayLink.of(twins);
    String title = entry.text(Card::title);
    Map<String, String> texts =
        new HashMap<>(
            Map.of(
                "title",
                title.isEmpty() ? "Untitled" : title,
                "author",
                entry.text(Card::author),
                "rules",
                twins.get(0).metadata().rules(),
                "name",
                name,
                "facts",
                facts(entry),
                "missing",
                String.join(" ", PlayLink.changesIn(picture))));
    texts.replaceAll((key, text) -> escaped(text));
    texts.put(
        "plays",
        plays.stream()
            .map(
                play ->
                    "<li>"
                        + anchor(play)
                        + " <small>"
                        + escaped(String.join(" ", play.changes()))
                        + "</small></li>")
            .collect(Collectors.joining("\n")));
    texts.put(
        "play",
        plays.stream()
            .limit(1)
            .filter(play -> play.changes().isEmpty())
            .map(Gallery::anchor)
            .collect(Collectors.joining()));
    WholeFile.write(
        folder.resolve("puzzles/" + name + ".html"), filled(PAGE, texts).getBytes(UTF_8));
    return new Made(filled(CARD, texts), Result.of("exported", entry.first().name(), ""));
  }

  private static String facts(Listing.Entry entry) {
    return Stream.concat(
            Stream.of(entry.first().board(), entry.text(Card::date)),
            entry.all(Card::types).stream())
        .filter(fact -> !Set.of("", "latin", "distinct-regions").contains(fact))
        .collect(Collectors.joining(" · "));
  }

  private static String anchor(PlayLink play) {
    return "<a class=\"play\" rel=\"noreferrer\" href=\""
        + escaped(play.link())
        + "\">Play in "
        + play.tool().displayName()
        + "</a>";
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
