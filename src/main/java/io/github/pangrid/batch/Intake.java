package io.github.pangrid.batch;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.Pangrid;
import io.github.pangrid.ReadOptions;
import io.github.pangrid.codec.TextInput;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.link.Address;
import io.github.pangrid.link.Network;
import io.github.pangrid.link.Pasted;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import io.github.pangrid.report.internal.SeveralPuzzles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Turns what a user names (a link, a file, a folder, or {@code -}) into items, and items into
 * puzzles.
 */
public final class Intake {
  private static final Predicate<String> FILE_NAME =
      Pattern.compile("(?i)[^:?#=]{1,200}\\.(json|jsonl|txt|csv|tsv|x?html?|url|md)")
          .asMatchPredicate();

  /** A longer text holds a puzzle, and is no page's address. */
  private static final int LONGEST_ADDRESS = 500;

  private final ReadOptions options;
  private final Network network;
  private final InputStream standardInput;
  private final Consumer<String> notes;

  /** The id of the genre that puzzles are read as; empty for none. */
  private final String genre;

  /**
   * @param notes is told of the lines that are passed over
   */
  public Intake(
      ReadOptions options, Network network, InputStream standardInput, Consumer<String> notes) {
    this(options, network, standardInput, notes, "");
  }

  private Intake(
      ReadOptions options,
      Network network,
      InputStream standardInput,
      Consumer<String> notes,
      String genre) {
    this.options = options;
    this.network = network;
    this.standardInput = standardInput;
    this.notes = notes;
    this.genre = genre;
  }

  /** One that gives each puzzle these rules in place of its own. */
  public Intake withRules(String rules) {
    return new Intake(options.withRules(rules), network, standardInput, notes, genre);
  }

  public Intake withNotes(Consumer<String> other) {
    return new Intake(options, network, standardInput, other, genre);
  }

  /** One that reads drawings as this genre, and passes over a list's puzzles of another. */
  public Intake withGenre(String name) {
    return new Intake(
        options.withGenre(name), network, standardInput, notes, GenreTable.require(name).id());
  }

  public Puzzle read(Item item, Consumer<Warning> warnings) {
    return read(item, warnings, link -> {});
  }

  /** Tells {@code resolved} where a short link leads, even if that cannot be read. */
  public Puzzle read(Item item, Consumer<Warning> warnings, Consumer<String> resolved) {
    StringBuilder target = new StringBuilder();
    try {
      return readLink(item, warnings, resolved.andThen(target::append));
    } catch (PangridException failure) {
      Address page = Address.of(target.toString());
      // A page's own link to another page is no part of its puzzle.
      if (page.kind() != Address.Kind.PAGE || !item.page().equals(PageFacts.NONE)) {
        throw failure;
      }
      return firstReadable(itemsOn(page, item), warnings, "In a list, " + target);
    }
  }

  private Puzzle readLink(Item item, Consumer<Warning> warnings, Consumer<String> resolved) {
    if (!item.error().isEmpty()) {
      throw new PangridException(item.error());
    }
    UnaryOperator<String> resolver =
        shortLink -> {
          String link = network.resolve(shortLink);
          resolved.accept(link);
          return link;
        };
    return item.page().read(item.input(), options.withResolver(resolver), warnings);
  }

  /**
   * The one puzzle that the input holds. Of a page, that is the first that can be read and is no
   * example.
   */
  public Puzzle readOne(String input, Consumer<Warning> warnings) throws IOException {
    if (input.equals("-") || isFile(input)) {
      return readOne(new TextInput(open(input)), input, warnings);
    }
    if (FILE_NAME.test(input)) {
      throw new NoSuchFileException(input);
    }
    return readText(input, warnings);
  }

  /** The one puzzle in a text, which is never taken for the name of a file. */
  public Puzzle readText(String text, Consumer<Warning> warnings) throws IOException {
    return readOne(new TextInput(text), "", warnings);
  }

  private Puzzle readOne(TextInput source, String name, Consumer<Warning> warnings)
      throws IOException {
    InputKind kind;
    String whole;
    try (source) {
      Lines lines = new Lines(source);
      kind = InputKind.of(lines, name);
      whole = lines.rest();
    }
    String text = whole.stripTrailing();
    if (kind == InputKind.PAGE) {
      return onlyPuzzle(WebPage.items(Item.of("1", name, ""), text, "", dayOf(name)), warnings);
    }
    Item item =
        text.startsWith("{\"link\":") ? Item.ofRow("1", name, text) : Item.of("1", name, text);
    try {
      return onlyPuzzle(expanded(item), warnings);
    } catch (PangridException failure) {
      Item row = OnlyRow.of(whole, name, warnings).orElseThrow(() -> failure);
      if (row.input().equals(item.input())) {
        throw failure;
      }
      return onlyPuzzle(expanded(row), warnings);
    }
  }

  private Puzzle onlyPuzzle(List<Item> items, Consumer<Warning> warnings) {
    if (items.size() > 1
        && items.get(0).page().metadata().equals(Metadata.NONE)
        && items.stream().filter(item -> !item.page().example()).count() > 1) {
      throw new SeveralPuzzles("the page holds " + items.size() + " puzzle links");
    }
    return firstReadable(items, warnings, "A batch conversion");
  }

  /** An example is read only if there is nothing else. */
  private Puzzle firstReadable(List<Item> items, Consumer<Warning> warnings, String wayToAll) {
    boolean examples = items.stream().allMatch(item -> item.page().example());
    PangridException failure = null;
    for (Item item : items.stream().filter(each -> each.page().example() == examples).toList()) {
      try {
        Puzzle puzzle = read(item, warnings);
        if (items.size() > 1) {
          String count = "The page has " + items.size() + " puzzle links, and one is read. ";
          warnings.accept(new Warning("page", count + wayToAll + " reads them all."));
        }
        return puzzle;
      } catch (PangridException e) {
        failure = failure == null ? e : failure;
      }
    }
    throw requireNonNull(failure);
  }

  /** Every puzzle in a link, a file or a folder. One that cannot be opened is a failed item. */
  public void each(String input, Item.Sink sink) throws IOException {
    if (!input.equals("-") && !isFile(input) && !FILE_NAME.test(input)) {
      eachInText(input, item -> sink.accept(item.atItsLink()));
      return;
    }
    Path named = Path.of(input);
    for (Path file : Files.isDirectory(named) ? filesIn(named) : List.of(named)) {
      String name = file.toString();
      if (name.equals("-") || Files.isReadable(file)) {
        eachInFile(name, item -> sink.accept(item.inFile(name)));
      } else {
        String reason =
            Files.exists(file) ? "permission denied" : "there is no such file or folder";
        sink.accept(Item.of(name, name, "").failed(reason));
      }
    }
  }

  /** In the order of their names, without hidden ones. */
  private static List<Path> filesIn(Path folder) throws IOException {
    Path real = folder.toRealPath();
    try (Stream<Path> files = Files.walk(real)) {
      return files
          .filter(Files::isRegularFile)
          .map(real::relativize)
          .filter(file -> !file.toString().matches("(.*[/\\\\])?\\..*"))
          .filter(
              file -> FILE_NAME.test(String.valueOf(file.getFileName()).replaceAll("[:?#=]", "")))
          .sorted()
          .map(folder::resolve)
          .toList();
    }
  }

  public void eachInFile(String name, Item.Sink sink) throws IOException {
    eachIn(new TextInput(open(name)), name, sink);
  }

  /** Every puzzle in a text, which is never taken for the name of a file. */
  public void eachInText(String text, Item.Sink sink) throws IOException {
    eachIn(new TextInput(text), "", sink);
  }

  private void eachIn(TextInput text, String name, Item.Sink sink) throws IOException {
    Item.Sink expanding =
        item -> sink.acceptAll(expanded(item).stream().filter(this::isChosen).toList());
    try (text) {
      Lines lines = new Lines(text);
      InputKind kind = InputKind.of(lines, name);
      if (kind == InputKind.LIST) {
        String list = name.length() < 2 ? "the input" : name;
        new ListReader(lines, name, expanding, note -> notes.accept(list + " " + note)).readAll();
      } else {
        expanding.acceptAll(itemsOfWhole(lines, kind, name));
      }
    }
  }

  /** What cannot be told without the network, or cannot be read, stays in the list. */
  private boolean isChosen(Item item) {
    if (genre.isEmpty()) {
      return true;
    }
    try {
      String own = GenreTable.idOf(Pangrid.read(item.input()));
      if (!own.isEmpty() && !own.equals(genre)) {
        notes.accept("%s is passed over, since its genre is %s.".formatted(item.place(), own));
        return false;
      }
      return true;
    } catch (PangridException unread) {
      return true;
    }
  }

  private static List<Item> itemsOfWhole(Lines lines, InputKind kind, String name)
      throws IOException {
    String id = name.replaceAll(".*[/\\\\]|\\.\\w+$", "");
    Item whole = Item.of(id.length() < 2 ? "1" : id, name.isEmpty() ? "the text" : name, "");
    try {
      String text = lines.rest().stripTrailing();
      if (kind == InputKind.PAGE) {
        return WebPage.items(whole, text, "", dayOf(name));
      }
      Item puzzle = whole.part(0, text, PageFacts.NONE);
      return kind == InputKind.JSON ? JsonList.items(puzzle) : List.of(puzzle);
    } catch (PangridException e) {
      return List.of(whole.failed(e));
    }
  }

  /** The address of a Logic Masters page stands for all the links on it. */
  private List<Item> expanded(Item item) {
    if (item.input().length() > LONGEST_ADDRESS || !item.error().isEmpty()) {
      return List.of(item);
    }
    Optional<Pasted.Found> page =
        Pasted.puzzles(item.input()).findFirst().filter(link -> link.kind() == Address.Kind.PAGE);
    try {
      return page.isPresent() ? itemsOn(Address.of(page.get().link()), item) : List.of(item);
    } catch (PangridException e) {
      return List.of(item.failed(e));
    }
  }

  private List<Item> itemsOn(Address page, Item whole) {
    LocalDate today = LocalDate.now(ZoneId.of("Europe/Berlin"));
    String rows =
        network.page(
            page,
            html ->
                WebPage.items(whole, html, page.pageId(), today).stream()
                    .map(link -> link.row().toString())
                    .collect(Collectors.joining("\n")));
    List<Item> items = new ArrayList<>();
    rows.lines()
        .map(row -> Item.ofRow("", "", row))
        .forEach(link -> items.add(whole.part(items.size(), link.input(), link.page())));
    return items;
  }

  private static LocalDate dayOf(String file) throws IOException {
    return LocalDate.ofInstant(
        isFile(file) ? Files.getLastModifiedTime(Path.of(file)).toInstant() : Instant.now(),
        ZoneId.systemDefault());
  }

  private InputStream open(String name) throws IOException {
    if (!name.equals("-") && Files.isDirectory(Path.of(name))) {
      throw new IOException(name + " is a folder, not a file");
    }
    return name.equals("-") ? standardInput : Files.newInputStream(Path.of(name));
  }

  public static boolean isFile(String name) {
    try {
      return !name.isEmpty() && Files.exists(Path.of(name));
    } catch (InvalidPathException notAPath) {
      return false;
    }
  }
}
