import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Converts the link in one file to a SudokuPad link in another. */
public final class Convert {
  private Convert() {}

  public static void main(String[] files) throws IOException {
    if (Convert.class.getResource("/picocli/CommandLine.class") != null) {
      throw new IllegalStateException("the library brings the command line's dependencies along");
    }
    String link = Files.readString(Path.of(files[0]));
    Files.write(Path.of(files[1]), Pangrid.write(Pangrid.read(link), Format.SUDOKUPAD).bytes());
  }
}
