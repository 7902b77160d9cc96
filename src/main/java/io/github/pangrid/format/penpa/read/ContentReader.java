package io.github.pangrid.format.penpa.read;

import io.github.pangrid.draw.Look;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.penpa.layer.Editor;
import io.github.pangrid.format.penpa.layer.Junctions;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.picture.Picture;
import io.github.pangrid.format.penpa.wire.Backdrop;
import io.github.pangrid.format.penpa.wire.Extras;
import io.github.pangrid.format.penpa.wire.PenpaFile;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.model.Style;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Turns all that a link holds into a puzzle. Each reader takes what it knows out of a layer. */
public final class ContentReader {
  private ContentReader() {}

  public static Puzzle read(PenpaFile file, Notes notes) {
    Editor editor = Editor.of(file.board(), file.version());
    boolean editing = file.mode() == PenpaFile.Mode.EDIT;
    Optional<Mark> image =
        Optional.of(file.image())
            .filter(JsonNode::isObject)
            .map(json -> Backdrop.read(json, file.view(), editor.points()));
    Optional<Picture> picture = image.flatMap(each -> Picture.of(each, editor.header()));

    // These two need the question whole, before anything is taken out of it.
    AnswerKeyReader key = new AnswerKeyReader(file, notes);
    List<ObjectLayer> answerLayers = editing ? List.of(file.answer()) : key.read();
    Junctions junctions = new Junctions(file.question());
    picture.ifPresent(each -> each.restoreLines(file.question(), editor));
    ImporterLabels labels = new ImporterLabels(file, notes);
    Puzzle drawn =
        new ClueReader(file.question(), editor, junctions)
            .take()
            .metadata(labels.texts(file.texts()))
            .build();
    Puzzle clues =
        new FogCages(file.question(), labels.withoutHolders(drawn), editor.points(), notes)
            .read(labels);
    List<Mark> marks = new MarkReader(file.question(), editor, junctions, notes).read();
    if (picture.isPresent()) {
      marks = picture.get().stackedWith(marks, clues);
    } else {
      image.ifPresent(marks::add);
    }

    SolutionReader reader = new SolutionReader(editor, clues.givens(), notes);
    List<Solution> answers =
        answerLayers.stream().map(reader::solution).filter(answer -> !answer.isEmpty()).toList();
    Solution solution =
        answers.isEmpty()
            ? Solution.NONE
            : answers.get(0).toBuilder().alternatives(answers.subList(1, answers.size())).build();
    Solution progress = editing ? Solution.NONE : reader.progress(file.answer());
    Map<String, Style> styles = new HashMap<>(clues.styles());
    styles.put(Look.SOLUTION, reader.look());
    return clues.toBuilder()
        .marks(marks)
        .styles(styles)
        .solution(labels.solution(solution, clues.grid()))
        .progress(progress)
        .extras(Extras.of(file, editing || answers.isEmpty() ? file.options() : key.settings()))
        .build();
  }
}
