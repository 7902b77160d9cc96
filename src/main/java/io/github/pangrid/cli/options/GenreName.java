package io.github.pangrid.cli.options;

import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.report.PangridException;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/**
 * Turns a genre's name on the command line into its id, so that an unknown one is a usage error.
 */
final class GenreName implements ITypeConverter<String> {
  @Override
  public String convert(String name) {
    try {
      return GenreTable.require(name).id();
    } catch (PangridException unknown) {
      throw new TypeConversionException(unknown.getMessage());
    }
  }
}
