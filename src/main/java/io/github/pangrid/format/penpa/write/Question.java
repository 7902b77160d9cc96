package io.github.pangrid.format.penpa.write;

import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.layer.Editor;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.Viewport;
import io.github.pangrid.format.penpa.picture.Picture;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.internal.Losses;
import java.util.List;

/**
 * All that a link shows: the app's own elements where they are faithful, and a picture of the rest.
 *
 * @param images the setter's, if the picture has not taken their place
 */
public record Question(ObjectLayer layer, Picture picture, List<Mark> images) {
  public static Question of(Puzzle puzzle, Editor editor, Losses losses) {
    return new QuestionWriter(puzzle, editor).write(losses);
  }

  /** The candidates for the app's one image. */
  public List<Mark> background(Viewport view, Points points) {
    return picture.isEmpty() ? images : List.of(picture.asImage(view.box(points), points.header()));
  }
}
