package io.github.pangrid.format.penpa;

import io.github.pangrid.codec.Html;
import io.github.pangrid.draw.Fogged;
import io.github.pangrid.format.PuzzleWriter;
import io.github.pangrid.format.Target;
import io.github.pangrid.format.WebAddress;
import io.github.pangrid.format.penpa.answer.AnswerKey;
import io.github.pangrid.format.penpa.answer.LetterCase;
import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.board.Header;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.board.SquarePoints;
import io.github.pangrid.format.penpa.board.Version;
import io.github.pangrid.format.penpa.layer.Editor;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.SymbolKinds;
import io.github.pangrid.format.penpa.layer.TextStyles;
import io.github.pangrid.format.penpa.layer.Viewport;
import io.github.pangrid.format.penpa.wire.Backdrop;
import io.github.pangrid.format.penpa.wire.Extras;
import io.github.pangrid.format.penpa.wire.InputTool;
import io.github.pangrid.format.penpa.wire.LinkText;
import io.github.pangrid.format.penpa.wire.PenpaFile;
import io.github.pangrid.format.penpa.wire.TitleGenres;
import io.github.pangrid.format.penpa.write.CheckWriter;
import io.github.pangrid.format.penpa.write.Layout;
import io.github.pangrid.format.penpa.write.Question;
import io.github.pangrid.format.penpa.write.Redrawing;
import io.github.pangrid.format.penpa.write.SolutionWriter;
import io.github.pangrid.genre.CurveKey;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.genre.GenreTags;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Fog;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Metadata.Field;
import io.github.pangrid.model.PencilClue;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.report.internal.Losses;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/**
 * Writes Penpa+ links. No link is both editable and self-checking, so it writes one or the other.
 */
record PenpaWriter(boolean forEditing) implements PuzzleWriter {
  private static final Set<Field> TEXTS =
      EnumSet.of(Field.TITLE, Field.AUTHOR, Field.URL, Field.RULES, Field.SUCCESS_MESSAGE);

  @Override
  public Written write(Puzzle whole, Losses losses) {
    Puzzle source = withoutCurves(whole, losses);
    // Marks that came from Penpa+ are its own elements already.
    Puzzle puzzle = Extras.isFromPenpa(source) ? source : Redrawing.of(source);
    JsonNode extras = Header.TARGET.extras(puzzle);
    List<Mark> everything = new Depiction(puzzle).stack(annotation -> true);
    Board board = Layout.board(puzzle, everything, extras);
    boolean openPills = puzzle.marks().stream().anyMatch(SymbolKinds::isOpenPill);
    Editor editor = Editor.of(board, openPills ? Version.OPEN_PILLS : Version.CURRENT);
    Question shown = Question.of(puzzle, editor, losses);
    ObjectLayer question = shown.layer();
    Metadata texts = withSafeSource(puzzle.metadata(), losses).withTags(tags(puzzle));

    ObjectLayer answer =
        new SolutionWriter(puzzle, editor, losses)
            .asDrawn(forEditing ? puzzle.solution() : puzzle.progress());

    CheckWriter checks = new CheckWriter(puzzle, question, editor, texts.tags(), losses);
    CheckWriter.Check check =
        forEditing ? checks.forEditing(extras, answer) : checks.forSolving(extras);

    Viewport view =
        Layout.view(board, List.of(question, answer), everything, shown.picture().boxes(), extras);
    Map<String, JsonNode> settings = new HashMap<>(Map.of(Extras.TOOL, InputTool.fitting(puzzle)));
    extras.forEachEntry(settings::put);
    PenpaFile.Mode solving =
        puzzle.progress().isEmpty() ? PenpaFile.Mode.SOLVE : PenpaFile.Mode.SOLVE_IN_PROGRESS;
    PenpaFile file =
        new PenpaFile(
            forEditing ? PenpaFile.Mode.EDIT : solving,
            board,
            view,
            texts,
            question,
            answer,
            check.key(),
            check.options(),
            check.version(),
            Backdrop.write(shown.background(view, board.points()), view, board.points(), losses),
            settings);
    writeFog(puzzle, question, board, losses);
    Header.TARGET.reportLeftovers(puzzle, TEXTS, losses);

    return new Written(LinkText.of(file), check.result());
  }

  /**
   * The app cannot draw a figure within a cell. Only in their own genre can numbers stand for them.
   */
  private static Puzzle withoutCurves(Puzzle puzzle, Losses losses) {
    List<PencilClue> curves =
        puzzle.clues(PencilClue.class).stream()
            .filter(clue -> clue.kind() == PencilClue.Kind.CURVE)
            .toList();
    if (curves.isEmpty()) {
      return puzzle;
    }
    String cause = "Penpa+ cannot draw a figure within a cell, so ";
    if (GenreTable.stated(puzzle)
        .filter(genre -> curves.stream().allMatch(curve -> GenreTable.holds(genre, curve)))
        .isPresent()) {
      losses.approximated(
          "curve", List.of(), cause + "each has a number, and is drawn under the board.");
      return CurveKey.spelledOut(puzzle);
    }
    curves.forEach(curve -> losses.dropped("curve", curve.cells(), cause + "it is left out."));
    Set<Clue> dropped = Set.copyOf(curves);
    return puzzle.toBuilder()
        .annotations(
            puzzle.annotations().stream().filter(each -> !dropped.contains(each.clue())).toList())
        .build();
  }

  private static void writeFog(Puzzle puzzle, ObjectLayer question, Board board, Losses losses) {
    Fog fog = puzzle.fog();
    if (fog == null) {
      return;
    }
    losses.dropped(
        "fog",
        Fogged.cells(puzzle),
        "Penpa+ has no fog, so the hidden clues will show from the start.");
    // The lit cells are named out of sight, so that SudokuPad's importer still makes the fog.

    String lit =
        fog.lit().stream()
            .filter(board.grid()::contains)
            .map(Cell::toString)
            .collect(Collectors.joining());
    if (Extras.isFromPenpa(puzzle)
        && board.points() instanceof SquarePoints square
        && fog.triggers().isEmpty()
        && !lit.isEmpty()) {
      int corner = square.nearest(square.position(0).plus(-0.25, -0.25), Points.ANY);
      question.addText(
          corner, TextStyles.FOG_LABEL + ": " + lit, TextStyles.BLACK, TextStyles.CORNER);
    }
  }

  /** The app decodes the address as HTML before it links to it. */
  private static Metadata withSafeSource(Metadata texts, Losses losses) {
    if (WebAddress.isSafe(Html.unescape(texts.get(Field.URL)))) {
      return texts;
    }
    losses.dropped(
        "url", List.of(), "The source's address is a script or a local file, and is left out.");
    return texts.with(Field.URL, "");
  }

  /** Adds those that keep the app from refusing a right answer. */
  private static List<String> tags(Puzzle puzzle) {
    Set<String> tags = new LinkedHashSet<>(Target.tags(puzzle));
    GenreTable.stated(puzzle).ifPresent(genre -> tags.addAll(GenreTags.of(genre)));
    String title = puzzle.metadata().title();
    if (tags.isEmpty()
        && TitleGenres.guessed(title).isPresent()
        && !(Extras.isFromPenpa(puzzle) && TitleGenres.guessesPencil(title))) {
      tags.add(TitleGenres.SAFE);
    }
    if (!Extras.isFromPenpa(puzzle)
        && !puzzle.solution().digits().values().stream().allMatch(AnswerKey::isNumberOrWord)) {
      tags.add(AnswerKey.ANY_TEXT);
    }
    if (!Extras.isFromPenpa(puzzle) && LetterCase.suitsTag(puzzle)) {
      tags.add(LetterCase.TAG);
    }
    return List.copyOf(tags);
  }
}
