package io.github.pangrid.archive.gallery;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.archive.Card;
import io.github.pangrid.archive.Listing;
import io.github.pangrid.archive.gallery.PageFolder.Part;
import io.github.pangrid.archive.search.ClueWords;
import io.github.pangrid.format.Spoilers;
import io.github.pangrid.genre.GenreRow;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.genre.GenreText;
import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.Loss;
import io.github.pangrid.report.Warning;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One entry of a gallery: its page, the files that the page offers, and its card in the index. */
final class PuzzlePage {
  private static final Template PAGE = Template.named("puzzle.html");
  private static final Template CARD = Template.named("card.html");

  private final Listing.Entry entry;
  private final String name;
  private final List<Puzzle> twins;
  private final Puzzle shown;
  private final boolean checksAnswers;
  private final Map<Part, Output> parts = new EnumMap<>(Part.class);
  private final Map<String, String> slots = new HashMap<>();

  PuzzlePage(Listing.Entry entry, String name, List<Puzzle> twins, Gallery.Settings settings) {
    this.entry = entry;
    this.name = name;
    this.twins = twins;
    shown =
        twins.stream()
            .filter(twin -> !twin.metadata().rules().isEmpty())
            .findFirst()
            .orElse(twins.get(0));
    checksAnswers = settings.answers() != Gallery.Answers.NONE;
    makeParts(settings);
    fillTexts(settings.title());
    fillLinks(PlayLink.of(checksAnswers ? twins : twins.stream().map(Spoilers::removed).toList()));
  }

  private void makeParts(Gallery.Settings settings) {
    Puzzle unsolved = Spoilers.removed(shown);
    parts.put(
        Part.PICTURE,
        Pangrid.write(unsolved, Format.SVG, settings.picture().withSolutionShown(false)));
    parts.put(
        Part.PDF, Pangrid.write(unsolved, Format.PDF, settings.sheet().withSolutionShown(false)));
    Optional<Puzzle> solved =
        Stream.concat(Stream.of(shown), twins.stream())
            .filter(
                twin -> settings.answers() == Gallery.Answers.SHOWN && !twin.solution().isEmpty())
            .findFirst()
            .map(twin -> twin.toBuilder().progress(Solution.NONE).build());
    parts.put(Part.JSON, Pangrid.write(solved.orElse(unsolved), Format.JSON));
    solved.ifPresent(
        puzzle -> {
          parts.put(
              Part.SOLUTION_PICTURE,
              Pangrid.write(puzzle, Format.SVG, settings.picture().withSolutionShown(true)));
          parts.put(
              Part.SOLUTION_PDF,
              Pangrid.write(puzzle, Format.PDF, settings.sheet().withSolutionShown(true)));
        });
  }

  private void fillTexts(String galleryTitle) {
    String title =
        entry.text(Card::title).isEmpty() ? GenreText.heading(shown) : entry.text(Card::title);
    Optional<Genre> genre = GenreTable.stated(shown);
    String rules = shown.metadata().rules();
    slots.put("gallery", galleryTitle);
    slots.put("name", name);
    slots.put("title", title.isEmpty() ? "Untitled" : title);
    slots.put("author", entry.text(Card::author));
    slots.put("rules", rules.isEmpty() ? genre.map(GenreText::rules).orElse("") : rules);
    slots.put("facts", joined(" · ", facts(genre)));
    slots.put("tags", joined(", ", entry.all(Card::tags).stream()));
    slots.put("words", joined("\n", words()));
    slots.put(
        "missing", Caveats.ofPicture(PlayLink.changesIn(requireNonNull(parts.get(Part.PICTURE)))));
    slots.replaceAll((slot, text) -> Template.escaped(text));
  }

  /** A genre's name says more than its kinds of clue do. */
  private Stream<String> facts(Optional<Genre> genre) {
    List<String> kinds =
        genre
            .map(each -> List.of(GenreTable.title(each)))
            .orElseGet(() -> ClueWords.names(entry.all(Card::kinds)));
    return Stream.concat(Stream.of(entry.first().board(), entry.text(Card::date)), kinds.stream());
  }

  /** What the filter reads beside the card's own text. */
  private Stream<String> words() {
    String genre = entry.text(Card::genre);
    return Stream.of(
            ClueWords.wordsFor(entry.all(Card::kinds)),
            GenreTable.find(genre).map(GenreRow::names).orElse(List.of(genre)),
            entry.all(Card::tags),
            twins.stream().map(twin -> twin.metadata().rules()).toList())
        .flatMap(List::stream);
  }

  private static String joined(String separator, Stream<String> texts) {
    return texts.filter(text -> !text.isEmpty()).distinct().collect(Collectors.joining(separator));
  }

  private void fillLinks(List<PlayLink> plays) {
    slots.put("plays", joined("\n", plays.stream().map(PuzzlePage::listItem)));
    slots.put(
        "play",
        plays.stream()
            .filter(play -> play.isForSolving() && play.changes().isEmpty())
            .findFirst()
            .map(PuzzlePage::anchor)
            .orElse(""));
    slots.put(
        "files",
        joined(
            "\n",
            parts.keySet().stream().map(part -> "<li>" + PageFolder.anchor(name, part) + "</li>")));
  }

  private static String listItem(PlayLink play) {
    return "<li>"
        + anchor(play)
        + " <small>"
        + Template.escaped(Caveats.of(play.changes()))
        + "</small></li>";
  }

  private static String anchor(PlayLink play) {
    return "<a class=\"%s\" rel=\"noreferrer\" href=\"%s\">%s in %s</a>"
        .formatted(
            play.isForSolving() ? "play" : "open",
            Template.escaped(play.link()),
            play.isForSolving() ? "Play" : "Open",
            play.tool().displayName());
  }

  void writeTo(PageFolder folder) throws IOException {
    Map<Part, byte[]> files = new EnumMap<>(Part.class);
    parts.forEach((part, output) -> files.put(part, output.bytes()));
    folder.write(name, PAGE.filled(slots), files);
  }

  String card() {
    return CARD.filled(slots);
  }

  /** What the pictures drop, for the archivist. Fog is meant to hide clues. */
  List<Warning> warnings() {
    Stream<Warning> dropped =
        parts.values().stream()
            .flatMap(output -> output.losses().stream())
            .filter(loss -> loss.kind() == Loss.Kind.DROPPED && !loss.what().equals("fog"))
            .map(loss -> new Warning(loss.what(), loss.message()));
    boolean uncheckedFog = !checksAnswers && shown.fog() != null;
    Stream<Warning> fog = uncheckedFog ? Stream.of(Spoilers.UNCHECKED_FOG) : Stream.empty();
    return Stream.concat(dropped, fog).distinct().toList();
  }
}
