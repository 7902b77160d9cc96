package io.github.pangrid.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tools.jackson.core.FormatSchema;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.dataformat.csv.CsvFactory;
import tools.jackson.dataformat.csv.CsvSchema;

/** The cells of one row of a table: CSV with any separator, or Markdown. */
public final class Csv {
  /** From the one that is least likely to be mere punctuation. */
  public static final List<Character> SEPARATORS = List.of('\t', '|', ';', ',');

  private Csv() {}

  /** Made on first use, since a list of plain links has no need of it. */
  private static final class Library {
    static final CsvFactory FACTORY = new CsvFactory();
  }

  /** Empty unless the text is exactly one row, with its quotes in order. */
  public static Optional<List<String>> row(String text, char separator) {
    try {
      return parsed(text, CsvSchema.emptySchema().withColumnSeparator(separator));
    } catch (JacksonException strayQuote) {
      return Optional.empty();
    }
  }

  /** Quotes that are out of order count as text. */
  public static List<String> cells(String text, char separator) {
    return row(text, separator)
        .or(
            () ->
                parsed(
                    text,
                    CsvSchema.emptySchema().withColumnSeparator(separator).withoutQuoteChar()))
        .orElse(List.of(text));
  }

  private static Optional<List<String>> parsed(String text, CsvSchema schema) {
    ObjectReadContext context =
        new ObjectReadContext.Base() {
          @Override
          public FormatSchema getSchema() {
            return schema;
          }
        };
    try (JsonParser parser = Library.FACTORY.createParser(context, text)) {
      List<String> cells = new ArrayList<>();
      parser.nextToken();
      while (parser.nextToken() == JsonToken.VALUE_STRING) {
        cells.add(parser.getString().strip());
      }
      return parser.nextToken() == null ? Optional.of(cells) : Optional.empty();
    }
  }
}
