package io.github.pangrid.format.json;

import static io.github.pangrid.format.Defaults.putUnless;

import io.github.pangrid.codec.Json;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.geometry.PathData;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Head;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** One of the {@code marks} of a puzzle file. */
final class MarkJson {
  private MarkJson() {}

  private enum Type implements Named {
    PATH,
    SHAPE,
    TEXT,
    SYMBOL,
    IMAGE
  }

  static ArrayNode write(Point point) {
    return Json.array().add(point.x()).add(point.y());
  }

  private static void putColor(ObjectNode json, String key, Color color) {
    Json.putFilled(json, key, color.isClear() ? "" : color.toString());
  }

  static ObjectNode write(Mark mark) {
    ObjectNode json = Json.object().put("type", "").put("layer", mark.layer().id());
    if (mark.figure() instanceof Path path) {
      writePath(path, json.put("type", Type.PATH.id()));
    } else if (mark.figure() instanceof Shape shape) {
      writeShape(shape, json.put("type", Type.SHAPE.id()));
    } else if (mark.figure() instanceof Text text) {
      writeText(text, json.put("type", Type.TEXT.id()));
    } else if (mark.figure() instanceof Symbol symbol) {
      writeSymbol(symbol, json.put("type", Type.SYMBOL.id()));
    } else {
      writeImage((Image) mark.figure(), json.put("type", Type.IMAGE.id()));
    }
    putUnless(json, "fog", mark.fog(), Mark.InFog.COVERED);
    Json.putFilled(json, "of", mark.of());
    return json;
  }

  static Mark read(Field json) {
    Figure figure =
        switch (json.get("type").choice(Type.values())) {
          case PATH -> readPath(json);
          case SHAPE -> readShape(json);
          case TEXT -> readText(json);
          case SYMBOL -> readSymbol(json);
          case IMAGE -> readImage(json);
        };
    return new Mark(
        figure,
        json.get("layer").choice(Layer.values(), Layer.OVERLAY),
        json.get("fog").choice(Mark.InFog.values(), Mark.InFog.COVERED),
        json.get("of").textOrEmpty());
  }

  private static void writePath(Path path, ObjectNode json) {
    if (path.outline().isPolyline()) {
      json.set("points", Json.array(path.outline().points(), MarkJson::write));
      putUnless(json, "closed", path.outline().isClosed(), false);
    } else {
      json.put("d", PathData.format(path.outline(), 1));
    }
    writePaint(path.paint(), json);
    Head head = path.head();
    if (head != null) {
      ObjectNode barbs = json.putObject("head").put("length", head.length());
      putUnless(barbs, "angle", head.angle(), 90);
      putUnless(barbs, "filled", head.filled(), false);
      putUnless(barbs, "notch", head.notch(), 0);
    }
  }

  private static Path readPath(Field json) {
    Outline outline;
    if (json.get("d").isPresent()) {
      outline = json.get("d").checked(data -> PathData.parse(data.text(), 1));
    } else {
      List<Point> points = json.get("points").list(Field::point);
      outline = json.get("closed").flag(false) ? Outline.around(points) : Outline.through(points);
    }
    Head head = json.get("head").objectOrNull(MarkJson::readHead);
    return new Path(outline, readPaint(json), head);
  }

  private static Head readHead(Field json) {
    return new Head(
        json.get("length").number(),
        json.get("angle").number(90),
        json.get("filled").flag(false),
        json.get("notch").number(0));
  }

  private static void writeShape(Shape shape, ObjectNode json) {
    json.put("form", shape.form().id()).set("center", write(shape.center()));
    json.put("width", shape.width()).put("height", shape.height());
    putUnless(json, "radius", shape.radius(), 0);
    putUnless(json, "angle", shape.angle(), 0);
    writePaint(shape.paint(), json);
  }

  private static Shape readShape(Field json) {
    return new Shape(
        json.get("form").choice(Shape.Form.values()),
        json.get("center").point(),
        json.get("width").number(),
        json.get("height").number(),
        json.get("radius").number(0),
        json.get("angle").number(0),
        readPaint(json));
  }

  private static void writeText(Text text, ObjectNode json) {
    json.put("text", text.text()).set("at", write(text.at()));
    json.put("size", text.size());
    Json.putFilled(json, "color", text.color().equals(Color.BLACK) ? "" : text.color().toString());
    putColor(json, "halo", text.paint().stroke());
    putUnless(json, "haloWidth", text.paint().width(), 0);
    putUnless(json, "align", text.align(), Text.Align.MIDDLE);
    putUnless(json, "angle", text.angle(), 0);
    putUnless(json, "maxWidth", text.maxWidth(), 0);
  }

  private static Text readText(Field json) {
    Paint paint =
        Paint.of(
            json.get("color").or(Color.BLACK, Field::color),
            json.get("halo").or(Color.CLEAR, Field::color),
            json.get("haloWidth").number(0.05));
    return new Text(
        json.get("text").text(),
        json.get("at").point(),
        json.get("size").number(),
        paint,
        json.get("align").choice(Text.Align.values(), Text.Align.MIDDLE),
        json.get("angle").number(0),
        json.get("maxWidth").number(0));
  }

  private static void writeSymbol(Symbol symbol, ObjectNode json) {
    symbol.variants().forEach(json.put("name", symbol.name()).putArray("variants")::add);
    json.set("at", write(symbol.at()));
    Json.putFilled(json, "text", symbol.text());
    Json.putFilled(json, "color", Objects.toString(symbol.color(), ""));
    putUnless(json, "scale", symbol.scale(), 1);
    putUnless(json, "angle", symbol.angle(), 0);
    putUnless(json, "mirrored", symbol.mirrored(), false);
  }

  private static Symbol readSymbol(Field json) {
    String name = json.get("name").text();
    List<Integer> known = Symbols.variants(name);
    if (known.isEmpty()) {
      throw json.get("name").error("there is no symbol \"" + name + "\"");
    }
    Function<Field, Integer> variant =
        each -> {
          if (!known.contains(each.integer())) {
            throw each.error(name + " has only the variants " + known);
          }
          return each.integer();
        };
    return new Symbol(
        name,
        json.get("variants").list(variant),
        json.get("at").point(),
        json.get("text").textOrEmpty(),
        json.get("color").orNull(Field::color),
        json.get("scale").number(1),
        json.get("angle").number(0),
        json.get("mirrored").flag(false));
  }

  private static void writeImage(Image image, ObjectNode json) {
    json.set("corner", write(image.corner()));
    putUnless(json, "width", image.width(), 0);
    putUnless(json, "height", image.height(), 0);
    putUnless(json, "opacity", image.opacity(), 1);
    putUnless(json, "clearAbove", image.clearAbove(), Image.KEEP_ALL);
    json.put("url", image.url());
  }

  private static Image readImage(Field json) {
    return new Image(
        json.get("url").text(),
        json.get("corner").point(),
        json.get("width").number(0),
        json.get("height").number(0),
        json.get("opacity").number(1),
        json.get("clearAbove").or(Image.KEEP_ALL, Field::integer));
  }

  private static void writePaint(Paint paint, ObjectNode json) {
    putColor(json, "fill", paint.fill());
    putUnless(json, "evenOdd", paint.evenOdd(), false);
    putColor(json, "stroke", paint.stroke());
    putUnless(json, "strokeWidth", paint.width(), 0);
    Json.putFilled(json, "dash", paint.dash(), JsonNodeFactory.instance::numberNode);
    putUnless(json, "dashOffset", paint.dashOffset(), 0);
    putUnless(json, "cap", paint.cap(), Paint.Cap.ROUND);
    putUnless(json, "join", paint.join(), Paint.Join.ROUND);
  }

  private static Paint readPaint(Field json) {
    return new Paint(
        json.get("fill").or(Color.CLEAR, Field::color),
        json.get("stroke").or(Color.CLEAR, Field::color),
        json.get("strokeWidth").number(0.05),
        json.get("dash").list(Field::number),
        json.get("dashOffset").number(0),
        json.get("cap").choice(Paint.Cap.values(), Paint.Cap.ROUND),
        json.get("join").choice(Paint.Join.values(), Paint.Join.ROUND),
        json.get("evenOdd").flag(false));
  }
}
