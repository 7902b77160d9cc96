package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Samples;
import io.github.pangrid.archive.Archive;
import io.github.pangrid.archive.Listing;
import io.github.pangrid.model.Metadata;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ArchiveIndexTest extends ArchiveCase {
  private static final int FILES = 40;

  private Path index() {
    return folder().resolve(".pangrid/.pangrid-index");
  }

  private String list() {
    return archive("list", "--json").out();
  }

  @BeforeEach
  void fillAndIndex() throws IOException {
    archive(
        "add",
        IntStream.range(0, FILES).mapToObj(i -> link("p" + (100 + i), "1")).toArray(String[]::new));
    archive("set", puzzleFiles().get(1).toString(), "--tag", "easy", "--author", "Zoë");
    archive("add", "https://tinyurl.com/dead");
    awaitNextTick();
    list();
  }

  /** A file that is as new as the index is never trusted to it. */
  private void awaitNextTick() throws IOException {
    Path probe = scratch.resolve("probe");
    FileTime start = Files.getLastModifiedTime(Files.writeString(probe, "a"));
    while (Files.getLastModifiedTime(Files.writeString(probe, "b")).equals(start)) {
      Thread.onSpinWait();
    }
  }

  private List<String> filesRead(boolean judgingRules) throws IOException {
    List<String> read = new ArrayList<>();
    Listing.of(Archive.open(folder()), judgingRules, result -> read.add(result.subject()));
    return read;
  }

  @Test
  void aRepeatedListReadsNoFileAndSaysTheSame() throws IOException {
    assertThat(filesRead(false)).isEmpty();
    String indexed = list() + archive("list", "--unread").out() + archive("duplicates").out();
    Files.delete(index());
    Files.createDirectories(index().resolve("so that none can be written"));
    assertThat(list() + archive("list", "--unread").out() + archive("duplicates").out())
        .isEqualTo(indexed);
    assertThat(filesRead(false)).hasSize(FILES + 1);
    assertThat(contents(index().getParent())).hasSize(4);
  }

  @Test
  void anEditIsSeenThoughItKeepsTheSizeAndTheTime() throws IOException {
    Path file = puzzleFiles().get(0);
    FileTime time = Files.getLastModifiedTime(file);
    for (int title = 900; title < 920; title++) {
      Files.writeString(file, Samples.text(file).replaceFirst("\"p\\d+\"", "\"p" + title + "\""));
      Files.setLastModifiedTime(file, time);
      assertThat(titles()).startsWith("p" + title);
    }
  }

  @Test
  void newDeletedRenamedAndDamagedFilesAreSeen() throws IOException {
    List<Path> files = puzzleFiles();
    Files.delete(files.get(0));
    Files.move(files.get(1), folder().resolve("z.json"));
    add(link("a", "2"));
    assertThat(titles()).hasSize(FILES).startsWith("a", "p102").endsWith("p101");
    Files.writeString(files.get(2), "{");
    for (int run = 0; run < 2; run++) {
      assertThat(archive("list"))
          .matches(
              list ->
                  list.status() == 1
                      && list.err().startsWith("p102-")
                      && !list.out().contains("p102"));
    }
  }

  @Test
  void rulesAreJudgedWhenFirstAskedForAndAgainAfterAnEdit() throws IOException {
    Path file =
        folder()
            .resolve(
                add(
                    sudoku("ruled")
                        .metadata(
                            by("ruled", "")
                                .with(Metadata.Field.RULES, "Normal sudoku rules apply."))));
    awaitNextTick();
    list();
    assertThat(filesRead(true)).containsExactly(file.getFileName().toString());
    assertThat(filesRead(true)).isEmpty();
    assertThat(titles("--not-understood")).isEmpty();
    Files.writeString(file, Samples.text(file).replace("apply.", "apply. Cats are grey."));
    assertThat(titles("--not-understood")).containsExactly("ruled");
  }

  @Test
  void anotherBuildsIndexIsNotBelieved() throws IOException {
    byte[] bytes = Files.readAllBytes(index());
    // The first text, after its length, names the build.
    bytes[2] = (byte) (bytes[2] == '0' ? '1' : '0');
    Files.write(index(), bytes);
    assertThat(filesRead(false)).hasSize(FILES + 1);
    assertThat(filesRead(false)).isEmpty();
  }

  @Test
  void aDamagedIndexChangesNoAnswer() throws IOException {
    String right = list();
    byte[] whole = Files.readAllBytes(index());
    Random random = new Random(1);
    for (int run = 0; run < 20; run++) {
      byte[] damaged =
          Arrays.copyOf(whole, run % 2 == 0 ? whole.length : 1 + random.nextInt(whole.length));
      damaged[random.nextInt(damaged.length)] ^= (byte) (1 + random.nextInt(255));
      Files.write(index(), damaged);
      assertThat(list()).isEqualTo(right);
    }
  }
}
