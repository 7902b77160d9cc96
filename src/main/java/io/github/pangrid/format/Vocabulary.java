package io.github.pangrid.format;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.draw.Look;
import io.github.pangrid.explain.MissingRules;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.PencilClue;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A tool's words for clues, and the one loop by which every link is written: the tool has a word
 * for a clue, or the clue is drawn and that is reported. Words are listed by type, so a new kind
 * has none until it is given one.
 *
 * @param <W> the writer that is at work on one link
 */
public final class Vocabulary<W> {
  /** How much of a clue a word has put into the link. */
  public enum Said {
    WHOLE,
    MEANING,
    DRAWING,
    NOTHING;

    public static Said wholeIf(boolean written) {
      return written ? WHOLE : NOTHING;
    }
  }

  public interface Word<W, C> {
    Said write(W writer, C clue, Annotation annotation);
  }

  /** Shows a clue that has no word with the tool's own elements. Returns the marks that remain. */
  public interface Drawing<W, C> {
    List<Mark> write(W writer, C clue, Look look);
  }

  /** Shows a clue that looks like a cage as one that the tool does not check, if it can. */
  public interface PlainCage<W> {
    boolean write(W writer, List<Cell> cells, String label, Look look);
  }

  /** Solvers assume these, whatever the rules text says. */
  private static final Set<String> SUDOKU_RULES = Set.of("latin", "distinct-regions");

  private final Target target;
  private final PlainCage<W> plainCage;
  private final Map<String, Word<W, Clue>> words = new HashMap<>();
  private final Map<Class<?>, Drawing<W, Clue>> drawings = new HashMap<>();

  public Vocabulary(Target target, PlainCage<W> plainCage) {
    this.target = target;
    this.plainCage = plainCage;
  }

  public <C extends Clue> Vocabulary<W> word(String type, Class<C> family, Word<W, C> word) {
    words.put(
        type, (writer, clue, annotation) -> word.write(writer, family.cast(clue), annotation));
    return this;
  }

  public <C extends Clue> Vocabulary<W> words(
      Collection<? extends Named> kinds, Class<C> family, Word<W, C> word) {
    kinds.forEach(kind -> word(kind.id(), family, word));
    return this;
  }

  public <C extends Clue> Vocabulary<W> drawing(Class<C> family, Drawing<W, C> drawing) {
    drawings.put(family, (writer, clue, look) -> drawing.write(writer, family.cast(clue), look));
    return this;
  }

  /** Whether the tool has a word for such clues, or a cage to stand for them. */
  public boolean hasElementFor(Clue clue) {
    return words.containsKey(clue.type()) || Catalogue.of(clue).asCage(clue).isPresent();
  }

  /** Writes the puzzle's annotations, and returns the marks of those that still need drawing. */
  public List<Mark> write(W writer, Puzzle puzzle, Losses losses) {
    Depiction depiction = new Depiction(puzzle);
    MissingRules rules = new MissingRules(puzzle);
    List<Mark> marks = new ArrayList<>();
    for (Annotation annotation : puzzle.annotations()) {
      Word<W, Clue> word = words.get(annotation.type());
      Said said = word == null ? Said.NOTHING : word.write(writer, annotation.clue(), annotation);
      if (said == Said.MEANING) {
        marks.addAll(depiction.of(annotation));
      } else if (said == Said.NOTHING && annotation.drawn()) {
        marks.addAll(
            draw(writer, annotation.clue(), Catalogue.look(puzzle, annotation), depiction));
      }
      if (said == Said.DRAWING || said == Said.NOTHING) {
        report(annotation, puzzle, rules, losses);
      }
    }
    return marks;
  }

  private List<Mark> draw(W writer, Clue clue, Look look, Depiction depiction) {
    Optional<String> label = Catalogue.of(clue).asCage(clue);
    if (label.isPresent() && plainCage.write(writer, clue.cells(), label.get(), look)) {
      return List.of();
    }
    Drawing<W, Clue> drawing = drawings.get(clue.getClass());
    return drawing == null ? depiction.of(clue, look) : drawing.write(writer, clue, look);
  }

  private void reportGenre(Genre genre, Metadata texts, Losses losses) {
    String title = GenreTable.title(genre);
    String unknown = "%s does not know the rules of %s".formatted(target.name(), title);
    if (texts.rules().isEmpty()
        && !texts.title().toLowerCase(Locale.ROOT).contains(title.toLowerCase(Locale.ROOT))) {
      losses.dropped(
          genre.type(), List.of(), unknown + ": name it in the title, or state its rules.");
    } else {
      losses.drawingOnly(
          genre.type(), List.of(), unknown + ", and leaves them to the title and the rules text.");
    }
  }

  private void report(Annotation annotation, Puzzle puzzle, MissingRules rules, Losses losses) {
    Clue clue = annotation.clue();
    String type = annotation.type();
    String name = target.name();
    if (clue instanceof Shading shading && shading.meaning().isEmpty()) {
      return;
    }
    String kind = Catalogue.nameOf(clue);
    if (SUDOKU_RULES.contains(type)
        || (clue instanceof PencilClue && GenreTable.stated(puzzle).isPresent())) {
      losses.expected(type);
    } else if (clue instanceof Genre genre) {
      reportGenre(genre, puzzle.metadata(), losses);
    } else if (clue instanceof Clue.Custom && !annotation.id().isEmpty()) {
      losses.drawingOnly(
          type,
          List.of(),
          "%s shows the drawing of the rule \"%s\", but does not check it.".formatted(name, kind));
    } else if (Catalogue.of(clue).hasDrawing()) {
      losses.drawingOnly(
          type,
          clue.cells(),
          annotation.isShown()
              ? name + " shows the " + kind + " clues, but does not know what they mean."
              : name + " cannot check the hidden " + kind + " clues, which solvers never see.");
    } else if (rules.explains(annotation)) {
      losses.drawingOnly(
          type,
          List.of(),
          "%s does not check the rule \"%s\", which the rules text states.".formatted(name, kind));
    } else {
      losses.dropped(
          type,
          clue.cells(),
          "%s can neither check nor show the rule \"%s\": state it in the rules text."
              .formatted(name, kind));
    }
  }
}
