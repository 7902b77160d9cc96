package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What happens to a file that is in the output's place. */
@DisabledOnOs(OS.WINDOWS)
class OverwriteTest {
  @TempDir Path folder;

  @BeforeEach
  void files() throws IOException {
    Files.copy(Path.of("fixtures/classic/puzzle.json"), folder.resolve("classic.json"));
    Files.copy(Path.of("fixtures/fog/puzzle.json"), folder.resolve("fog.json"));
    Files.copy(Path.of("fixtures/classic/penpa.txt"), folder.resolve("1.txt"));
    Files.createSymbolicLink(folder.resolve("soft.pdf"), Path.of("fog.json"));
    Files.createLink(folder.resolve("hard.pdf"), folder.resolve("fog.json"));
  }

  /** An {@code @} stands for the folder. */
  private Run run(String arguments) {
    return Run.of(
        Stream.of(arguments.split(" "))
            .map(argument -> argument.replace("@", folder + "/"))
            .toArray(String[]::new));
  }

  private Map<Path, String> contents() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(Files::isRegularFile)
          .collect(Collectors.toMap(file -> file, Samples::text));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "2, print -o @classic.json @fog.json",
    "2, print -o @1.txt @1.txt",
    "2, print -o @classic.json @",
    "2, print -o @soft.pdf @classic.json",
    "2, print -o @hard.pdf @fog.json",
    "2, convert --batch @1.txt -o @./1.txt",
    "1, convert --batch @1.txt --to sudokupad --out-dir @",
    "2, convert @classic.json --to svg -o @classic.json",
    "2, convert --to png -o @classic.json @fog.json",
    "1, convert @fog.json --to penpa -o @fog.json",
    "1, convert @fog.json --to penpa -o @soft.pdf",
    "1, convert @classic.json --to digits -o @classic.json"
  })
  void anInputIsNeverDestroyed(int status, String arguments) throws IOException {
    Map<Path, String> before = contents();
    Run run = run(arguments);
    assertThat(run.status()).isEqualTo(status);
    assertThat(run.err()).containsPattern("would be (destroyed|gone)");
    assertThat(contents()).isEqualTo(before);
  }

  @Test
  void aPageIsNotReplacedByOneOfItsPuzzles() throws IOException {
    Path page =
        Files.writeString(
            folder.resolve("page.html"),
            "<html><body><p>An example: <a href='%s'>example</a><p><a href='%s'>play</a></body></html>"
                .formatted(Samples.fpuzzles(4, ""), Samples.fpuzzles(6, "")));
    assertThat(run("convert @page.html --to json -o @page.html").err()).contains("gone for good");
    assertThat(page).content().startsWith("<html>");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "`unread`:[`A clue is left out.`],"})
  void aFileIsEditedInPlace(String more) throws IOException {
    Path file = folder.resolve("classic.json");
    Files.writeString(file, "{" + Samples.json(more) + Samples.text(file).substring(1));
    assertThat(run("convert @classic.json --title New -o @classic.json").status()).isZero();
    assertThat(Pangrid.read(Samples.text(file)).metadata().title()).isEqualTo("New");
  }

  @ParameterizedTest
  @ValueSource(strings = {"iss", "puzzlink"})
  void aLinkWithoutTheTitleDoesNotReplaceItsInput(String tool) {
    Path file = folder.resolve("classic.json");
    String before = Samples.text(file);
    assertThat(run("convert @classic.json --to " + tool + " -o @classic.json").err())
        .contains("gone for good");
    assertThat(file).hasContent(before);
  }

  @Test
  void aBookletReplacesAnEarlierOneUnderAnyName() {
    assertThat(run("print @classic.json -o @book").status()).isZero();
    assertThat(run("print @classic.json -o @book").status()).isZero();
  }

  @Test
  void anArchiveIsNotExportedIntoItself() throws IOException {
    run("archive add @archive @classic.json");
    Map<Path, String> before = contents();
    assertThat(run("archive export @archive --to json --out-dir @archive/new/out").status())
        .isEqualTo(2);
    assertThat(contents()).isEqualTo(before);
    assertThat(run("archive export @archive --to html --out-dir @archive/site").status()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "rw-------, convert @classic.json -o @1.json",
    "r--r-----, convert --batch @1.txt -o @1.json",
    "rwxrwxrwx, convert --batch @1.txt --out-dir @"
  })
  void aFileKeepsItsMode(String mode, String arguments) throws IOException {
    Path file = Files.writeString(folder.resolve("1.json"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
    assertThat(run(arguments).status()).isZero();
    assertThat(file).content().contains("Small killer");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file))).isEqualTo(mode);
  }

  @Test
  void aSymbolicLinkStaysEvenIfItsFileIsYetToBeMade() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link.json"), Path.of("new.json"));
    run("convert @classic.json -o @link.json");
    assertThat(link).isSymbolicLink();
    assertThat(folder.resolve("new.json")).hasSameTextualContentAs(folder.resolve("classic.json"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anArchivedFileKeepsItsModeAndItsPlaceWhenItGainsASource(boolean linked) throws IOException {
    String link = Samples.fpuzzles(4, "");
    String name = run("archive add @archive " + link).out().strip().replaceFirst(".* ", "");
    Path entry = folder.resolve("archive").resolve(name);
    Path file = linked ? Files.move(entry, folder.resolve("elsewhere.json")) : entry;
    if (linked) {
      Files.createSymbolicLink(entry, file);
    }
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    assertThat(run("archive add @archive " + link + "&utm_id=1").err()).contains("1 merged");
    assertThat(Pangrid.read(Samples.text(file)).sources()).hasSize(2);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
    assertThat(run("archive verify @archive").status()).isZero();
  }
}
