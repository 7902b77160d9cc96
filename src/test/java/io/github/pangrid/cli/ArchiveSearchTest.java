package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Samples;
import io.github.pangrid.archive.search.ClueWords;
import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchiveSearchTest extends ArchiveCase {
  private static Clue dot(Clue.Pair.Kind kind) {
    return new Clue.Pair(kind, new Cell(1, 1), new Cell(1, 2), null);
  }

  private static Metadata ruled(String title, String rules) {
    return by(title, "Ann").with(Metadata.Field.RULES, rules);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "thermo | hot",
        "Thermometers | hot",
        "thermo sudoku | hot",
        "killer | hot sums",
        "Killer cages | hot sums",
        "killer, thermo | hot",
        "kropki | black white",
        "white dot | white",
        "ratio | black",
        "German whisper | german",
        "german-whispers | german",
        "Dutch whisper lines | dutch",
        "whisper | dutch german",
        "classic | plain",
        "renban | ''",
        "snake | future",
        "yajilin | loop"
      })
  void aTypeIsKnownByItsUsersWords(String words, String titles) {
    add(sudoku("hot", line(Clue.Line.Kind.THERMOMETER, "r3c1 r3c2"), cage("r1c1 r1c2", 5)));
    add(sudoku("sums", cage("r1c1 r1c2", 5)));
    add(sudoku("white", dot(Clue.Pair.Kind.DIFFERENCE)));
    add(sudoku("black", dot(Clue.Pair.Kind.RATIO)));
    add(Samples.sudoku(9, line(Clue.Line.Kind.WHISPER, "r1c1 r1c2")).metadata(by("german", "")));
    add(
        Samples.sudoku(9, new Clue.Line(Clue.Line.Kind.WHISPER, Samples.cells("r1c1 r1c2"), 4))
            .metadata(by("dutch", "")));
    add(sudoku("plain"));
    add(sudoku("future", new Clue.Unknown("snake", "{}")));
    add(
        Samples.puzzle(4, 4, "`title`:`loop`,`annotations`:[{`type`:`genre`,`name`:`yajilin`}]")
            .toBuilder());
    assertThat(String.join(" ", titles("--type", words))).isEqualTo(titles);
  }

  @Test
  void everyNameThatIsOfferedIsTaken() {
    for (String kind : ClueWords.allKinds()) {
      assertThat(ClueWords.wordsFor(List.of(kind)))
          .allSatisfy(word -> assertThat(ClueWords.kindsFor(word)).as(word).contains(kind));
    }
    assertThat(ClueWords.allKinds())
        .filteredOn(kind -> !Catalogue.types().contains(kind))
        .containsExactlyInAnyOrder(
            "german-whisper", "dutch-whisper", "fog", "irregular", "classic");
  }

  @Test
  void anUnknownWordIsAnsweredWithThoseThatExist() {
    archive("set", add(sudoku("a", cage("r1c1 r1c2", 5))), "--tag", "easy");
    Run type = archive("list", "--type", "termo");
    assertThat(type.status()).isEqualTo(2);
    assertThat(type.err())
        .contains("'termo' is no kind of clue. This archive has: cage.", "thermometer");
    assertThat(archive("list", "--genre", "yajlin").err()).contains("This archive has: sudoku.");
    assertThat(archive("list", "--tag", "hard").err()).contains("This archive has: easy.");
    assertThat(archive("list", "--size", "7").err()).contains("This archive has: 6×6.");
    assertThat(archive("list", "--fog", "--no-fog").status()).isEqualTo(2);
  }

  @Test
  void itChoosesByFogSolutionGenreTagAndRules() {
    add(Samples.fixture("fog").toBuilder().metadata(ruled("a", "Normal sudoku rules apply.")));
    add(
        sudoku("b")
            .metadata(
                ruled("b", "Every seventh cat is grey.").withTags(List.of("Très dur", "gift"))));
    add(
        Samples.puzzle(4, 4, "`title`:`c`,`annotations`:[{`type`:`genre`,`name`:`yajilin`}]")
            .toBuilder());
    assertThat(titles("--fog")).containsExactly("a");
    assertThat(titles("--no-fog")).containsExactly("b", "c");
    assertThat(titles("--has-solution")).containsExactly("a");
    assertThat(titles("--lacks-solution", "--genre", "Sudoku")).containsExactly("b");
    assertThat(titles("--genre", "yajilin")).containsExactly("c");
    assertThat(titles("--tag", "tres dur,GIFT")).containsExactly("b");
    assertThat(titles("--understood")).containsExactly("a", "c");
    assertThat(titles("--not-understood")).containsExactly("b");
  }

  @Test
  void anEntryHasWhatAnyOfItsTwinsHas() {
    Puzzle.Builder twin =
        Samples.sudoku(4).metadata(by("a", "Ann")).givens(Samples.digits(4, "12"));
    add(twin, Format.PENPA);
    add(
        twin.metadata(ruled("a", "Every seventh cat is grey."))
            .solution(Solution.ofDigits(Samples.digits(4, "1234341221434321"))),
        Format.FPUZZLES);
    assertThat(titles("--has-solution", "--not-understood")).containsExactly("a");
    assertThat(titles("--lacks-solution")).isEmpty();
    assertThat(titles("--understood")).isEmpty();
  }

  @Test
  void itSortsAsPeopleDo() {
    add(Samples.sudoku(16).metadata(by("No. 10", "bob").with(Metadata.Field.DATE, "2020-01-02")));
    add(Samples.sudoku(9).metadata(by("no. 9", "Bob").with(Metadata.Field.DATE, "2021-01-01")));
    add(Samples.sudoku(4).metadata(by("“Été”", "Cy")));
    add(Samples.sudoku(6).metadata(by("", "Al")));
    assertThat(titles("--sort", "title")).containsExactly("“Été”", "no. 9", "No. 10", "");
    assertThat(titles("--sort", "title", "--reverse"))
        .containsExactly("No. 10", "no. 9", "“Été”", "");
    assertThat(titles("--sort", "author,size")).containsExactly("", "no. 9", "No. 10", "“Été”");
    assertThat(titles("--sort", "date", "--reverse")).startsWith("no. 9", "No. 10");
    assertThat(archive("list", "--sort", "date").out())
        .containsPattern("SIZE +DATE +FILES\nNo. 10 +bob +16×16 +2020-01-02");
  }

  @Test
  void anUnreadPageIsFoundByItsTitleAndAuthor() throws IOException {
    add(sudoku("other"));
    String page = ArchiveTest.PAGE.formatted("Published on 1. March 2009, 07:05 by");
    archive(
        "add",
        Files.writeString(scratch.resolve("page.html"), page).toString(),
        "https://tinyurl.com/bare");
    Files.writeString(folder().resolve("unread/damaged.jsonl"), "{");
    assertThat(titles()).containsExactly("other");
    assertThat(titles("--author", "pangrid", "--sort", "title"))
        .containsExactly("Kleines Rätsel", "Kleines Rätsel (example)");
    assertThat(
            archive("list", "--json", "--text", "kleines ratsel", "--sort", "title")
                .rows()
                .get(0)
                .path("unread")
                .valueStream()
                .map(link -> link.asString()))
        .containsExactlyInAnyOrder("https://sudokupad.app/main", "https://tinyurl.com/main");
    assertThat(titles("--author", "pangrid", "--no-fog")).isEmpty();
    assertThat(archive("list", "--unread").out())
        .containsPattern("https://tinyurl.com/bare +unread +unread/")
        .doesNotContain("other");
  }
}
