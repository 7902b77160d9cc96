package io.github.pangrid.archive.gallery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.pangrid.WriteOptions;
import io.github.pangrid.archive.Archive;
import io.github.pangrid.archive.FileNames;
import io.github.pangrid.archive.Listing;
import io.github.pangrid.archive.Result;
import io.github.pangrid.archive.Sweep;
import io.github.pangrid.archive.WholeFile;
import io.github.pangrid.batch.InOrder;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.internal.Errors;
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

/**
 * Writes an archive as static web pages: an index with thumbnails and a filter, and a page for each
 * entry.
 */
public record Gallery(Archive archive, Path folder, Settings settings) {
  private static final String INDEX = "index.html";

  /** How much of a solution a visitor can get. */
  public enum Answers {
    NONE,
    /** A play link checks it, and needs it to lift fog. */
    CHECKED,
    /** It is also in the JSON, and in a picture and a PDF of its own. */
    SHOWN
  }

  /**
   * What the archivist chose.
   *
   * @param picture for the board on a page
   * @param sheet for a PDF
   */
  public record Settings(String title, Answers answers, WriteOptions picture, WriteOptions sheet) {}

  /** It also removes the pages of an earlier export that are not among these. */
  public void write(List<Listing.Entry> entries, InOrder.Sink<Result> results) throws IOException {
    Path pagesPath = folder.resolve(Archive.GALLERY_PAGES);
    requireRoom(pagesPath);
    PageFolder pages = new PageFolder(Files.createDirectories(pagesPath));
    for (String file : List.of("gallery.css", Archive.GALLERY_SCRIPT)) {
      WholeFile.write(folder.resolve(file), Resources.bytes(Gallery.class, file));
    }
    Map<String, Listing.Entry> byPage = byPage(entries);

    for (String name : pages.removeAllBut(byPage.keySet())) {
      results.accept(Result.of("removed", Archive.GALLERY_PAGES + "/" + name + PageFolder.PAGE));
    }
    String[] index =
        Template.named("gallery.html")
            .filled(Map.of("gallery", Template.escaped(settings.title())))
            .split("<!-- cards -->", 2);
    WholeFile.write(
        folder.resolve(INDEX),
        out -> {
          out.write(index[0].getBytes(UTF_8));
          Sweep.run(
              byPage.keySet(),
              name -> written(requireNonNull(byPage.get(name)), name, pages, out),
              "failed",
              results);
          out.write(index[1].getBytes(UTF_8));
        });
  }

  /** Names are given in one order, so that another sorting moves no page. */
  private static Map<String, Listing.Entry> byPage(List<Listing.Entry> entries) {
    FileNames names = new FileNames();
    Map<String, String> pageOf = new HashMap<>();
    for (String file : entries.stream().map(entry -> entry.first().name()).sorted().toList()) {
      pageOf.put(file, names.next(Archive.stemOf(file)));
    }
    Map<String, Listing.Entry> byPage = new LinkedHashMap<>();
    entries.forEach(entry -> byPage.put(requireNonNull(pageOf.get(entry.first().name())), entry));
    return byPage;
  }

  private void requireRoom(Path pages) throws IOException {
    if (Archive.isAt(pages) || archive.hasFilesIn(pages)) {
      throw new IOException(
          "the gallery's pages would go to "
              + pages
              + ", among an archive's files: export to another folder");
    }
    Path index = folder.resolve(INDEX);
    if (Files.isRegularFile(index)
        && Files.size(index) > 0
        && !Files.exists(folder.resolve(Archive.GALLERY_SCRIPT))) {
      throw new IOException(
          index + " is no gallery's, and would be destroyed: export to another folder");
    }
  }

  private Sweep.Step written(Listing.Entry entry, String name, PageFolder pages, OutputStream index)
      throws IOException {
    try {
      List<Puzzle> twins = new ArrayList<>();
      for (String file : entry.files()) {
        twins.add(archive.read(file));
      }
      PuzzlePage page = new PuzzlePage(entry, name, twins, settings);
      page.writeTo(pages);
      byte[] card = page.card().getBytes(UTF_8);
      Result result = Result.of("exported", entry.first().name()).with(page.warnings());
      return () -> {
        index.write(card);
        return result;
      };
    } catch (IOException | PangridException e) {
      // An earlier page may show a solution that is no longer wanted.
      pages.remove(name);
      return () -> Result.failure("failed", entry.first().name(), Errors.describe(e));
    }
  }
}
