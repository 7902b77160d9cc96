package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.codec.Digest;
import io.github.pangrid.model.Puzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CurationTest extends ArchiveCase {
  private Path ledger() {
    return folder().resolve(".pangrid/ledger.tsv");
  }

  private Path draft() {
    return folder().resolve(".pangrid/draft");
  }

  @Test
  void setChangesTheLabelsAndNothingElse() {
    String name = add(link("old", "12"));
    Puzzle before = stored(name);
    assertThat(
            archive(
                    "set",
                    name,
                    "--title",
                    "Nouveau «titre»",
                    "--author",
                    "Zoë",
                    "--tag",
                    "easy,Gift")
                .out())
        .isEqualToIgnoringNewLines("set       " + name);
    assertThat(
            archive("set", folder().resolve(name).toString(), "--tag", "EASY", "--untag", "gift")
                .status())
        .isZero();
    assertThat(stored(name))
        .isEqualTo(
            before.toBuilder()
                .metadata(by("Nouveau «titre»", "Zoë").withTags(List.of("easy")))
                .build());
    assertThat(archive("set", name, "--tag", "easy").err()).contains("1 unchanged");
    assertThat(archive("verify").err()).contains("1 ok");
    assertThat(archive("set", name).status()).isEqualTo(2);
  }

  @Test
  void labelsSurviveARefreshAndTheLinkAddedAgain() throws IOException {
    String name = add(link("old", "12"));
    archive("set", name, "--title", "new", "--tag", "mine");
    assertThat(archive("refresh").err()).contains("1 unchanged");
    assertThat(archive("add", link("old", "12"), link("old", "12") + "?utm_id=1").err())
        .contains("1 merged, 1 present");
    assertThat(archive("refresh").err()).contains("1 unchanged");
    assertThat(puzzleFiles()).hasSize(1);
    assertThat(stored(name).sources()).hasSize(2);
    assertThat(titles("--tag", "mine")).containsExactly("new");
  }

  @Test
  void aRefreshStillMendsALabelledFile() throws IOException {
    String name = add(link("old", "12"));
    String poorer =
        Pangrid.write(stored(name).toBuilder().givens(Map.of()).build(), Format.JSON).text();
    Files.writeString(folder().resolve(name), poorer);
    Files.writeString(ledger(), Digest.of(poorer) + "\t-\t-\tread\t" + name + "\n");
    archive("set", name, "--title", "", "--author", "Ann");
    assertThat(archive("refresh").err()).contains("1 refreshed");
    assertThat(stored(name).givens()).isEqualTo(Samples.digits(4, "12"));
    assertThat(stored(name).metadata()).isEqualTo(by("", "Ann"));
    assertThat(archive("verify").err()).contains("1 ok");
    // To the first release, that is a file which no refresh may replace.
    assertThat(Files.readAllLines(ledger())).last().asString().endsWith("\tedited\t" + name);
  }

  @Test
  void setKeepsAHandEditFromTheNextRefresh() throws IOException {
    String name = add(link("old", "12"));
    Path file = folder().resolve(name);
    Files.writeString(
        file, "// mine\n" + Samples.text(file).replace("\"r1c2\": \"2\"", "\"r1c2\": \"3\""));
    assertThat(archive("set", name, "--tag", "x").err())
        .contains("not its own layout and comments");
    assertThat(archive("refresh").err()).contains("1 edited");
    assertThat(stored(name).givens()).isEqualTo(Samples.digits(4, "13"));
  }

  @Test
  void removeTakesPuzzlesDamagedFilesAndUnreadLinks() throws IOException {
    String whole = add(link("a", "1"));
    String damaged = add(link("b", "2"));
    String missing = add(link("c", "3"));
    add(link("d", "4"));
    Files.writeString(folder().resolve(damaged), "{");
    Files.delete(folder().resolve(missing));
    archive("add", "https://tinyurl.com/dead");
    String unread = archive("list", "--unread", "--json").rows().get(0).at("/files/0").asString();
    assertThat(archive("set", unread, "--title", "x").out()).contains("not read yet");
    assertThat(archive("remove", whole, damaged, missing, unread).err()).contains("4 removed");
    assertThat(archive("verify").err()).isEqualToIgnoringNewLines("1 ok");
    assertThat(archive("refresh").err()).isEqualToIgnoringNewLines("1 unchanged");
    assertThat(archive("remove", whole))
        .matches(run -> run.status() == 0 && run.out().startsWith("absent"));
    assertThat(archive("add", link("a", "1")).err()).contains("1 added");
  }

  @Test
  void nothingOutsideTheArchiveIsTouched() throws IOException {
    String name = add(link("a", "1"));
    Path outside = Files.copy(folder().resolve(name), scratch.resolve("outside.json"));
    Files.createSymbolicLink(folder().resolve("up"), scratch);
    Files.writeString(folder().resolve("notes.txt"), "mine");
    Map<Path, String> before = contents(scratch);
    for (String file :
        List.of(
            outside.toString(),
            "../outside.json",
            "up/outside.json",
            "notes.txt",
            ".pangrid/ledger.tsv",
            "typo.json")) {
      assertThat(archive("remove", file))
          .matches(run -> run.status() == 1 && run.out().contains("no such puzzle file"));
      assertThat(archive("set", file, "--title", "x").status()).isEqualTo(1);
    }
    assertThat(Run.of("archive", "remove", scratch.toString(), "outside.json").err())
        .contains("has no ledger");
    assertThat(contents(scratch)).isEqualTo(before);
  }

  @Test
  void aSetThatWasCutOffEndsAsAnUnbrokenOneDoes() throws IOException {
    String name = add(link("a", "1"));
    Path file = folder().resolve(name);
    String oldFile = Samples.text(file);
    String oldLedger = Samples.text(ledger());
    archive("set", name, "--title", "b");
    Map<Path, String> unbroken = contents(folder());
    // Cut off between the ledger's line and the move.
    Files.move(file, draft());
    Files.writeString(file, oldFile);
    assertThat(archive("verify").status()).isZero();
    assertThat(contents(folder())).isEqualTo(unbroken);
    // And within the line.
    Files.move(file, draft());
    Files.writeString(file, oldFile);
    Files.writeString(ledger(), Samples.text(ledger()).substring(0, oldLedger.length() + 40));
    assertThat(archive("verify").status()).isZero();
    assertThat(file).hasContent(oldFile);
    archive("set", name, "--title", "b");
    assertThat(contents(folder())).isEqualTo(unbroken);
  }

  @Test
  void aRemovalThatWasCutOffIsUndoneOrFinished() throws IOException {
    String name = add(link("a", "1"));
    add(link("b", "2"));
    String text = Samples.text(folder().resolve(name));
    archive("remove", name);
    Map<Path, String> unbroken = contents(folder());
    // Cut off after the line that records it.
    Files.writeString(draft(), text);
    assertThat(archive("verify").err()).isEqualToIgnoringNewLines("1 ok");
    assertThat(contents(folder())).isEqualTo(unbroken);
    // And before that line, with the file on its way out.
    List<String> lines = Files.readAllLines(ledger());
    Files.write(ledger(), lines.subList(0, lines.size() - 1));
    Files.writeString(draft(), text);
    assertThat(archive("verify").err()).isEqualToIgnoringNewLines("2 ok");
    assertThat(folder().resolve(name)).hasContent(text);
    archive("remove", name);
    assertThat(archive("verify").err()).isEqualToIgnoringNewLines("1 ok");
  }

  @Test
  void runsAtOnceLoseNoTag() {
    String name = add(link("a", "1"));
    IntStream.range(0, 8)
        .mapToObj(i -> CompletableFuture.runAsync(() -> archive("set", name, "--tag", "t" + i)))
        .toList()
        .forEach(CompletableFuture::join);
    assertThat(stored(name).metadata().tags()).hasSize(8);
    assertThat(archive("verify").status()).isZero();
  }

  @Test
  void aReleasedArchiveCanBeEdited() throws IOException {
    Path released = Samples.FIXTURES.resolve("format-1/archive");
    try (Stream<Path> files = Files.walk(released)) {
      for (Path file : files.toList()) {
        Files.copy(file, folder().resolve(released.relativize(file)));
      }
    }
    archive("set", "small-loop-pangrid-1fc430d5.json", "--title", "Loop");
    archive("remove", "small-killer-pangrid-b0d92ad0.json");
    archive("refresh");
    assertThat(archive("verify").err()).isEqualToIgnoringNewLines("2 ok");
    assertThat(titles("--sort", "title")).containsExactly("Loop", "Small killer");
  }
}
