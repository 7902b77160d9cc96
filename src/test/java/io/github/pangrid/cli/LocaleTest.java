package io.github.pangrid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Arguments and file names beyond ASCII, in processes of their own. */
@EnabledOnOs(OS.LINUX)
class LocaleTest {
  private static final String RETITLE = " convert fixtures/classic/puzzle.json --title 日本語";
  private static final String LAUNCHER = "sh src/main/dist/bin/pangrid";
  private static final String JAVA = "\"$JAVA_HOME/bin/java\" -jar \"$PANGRID_JAR\"";

  @TempDir Path folder;

  /** The jar holds just this test's class path. */
  @BeforeEach
  void jar() throws IOException {
    Manifest manifest = new Manifest();
    Attributes main = manifest.getMainAttributes();
    main.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    main.put(Attributes.Name.MAIN_CLASS, Main.class.getName());
    main.put(
        Attributes.Name.CLASS_PATH,
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(entry -> Path.of(entry).toUri().toString())
            .collect(Collectors.joining(" ")));
    new JarOutputStream(Files.newOutputStream(folder.resolve("pangrid.jar")), manifest).close();
    Files.createFile(folder.resolve("pangrid.jar.jsa"));
  }

  /** The script goes through a file, so that this process's own locale plays no part. */
  private Run shell(String script) throws IOException, InterruptedException {
    Path file = Files.writeString(folder.resolve("script"), script);
    Path err = folder.resolve("err");
    ProcessBuilder builder =
        new ProcessBuilder("sh", "-e", file.toString()).redirectError(err.toFile());
    builder.environment().keySet().removeIf(name -> name.matches("LANG|LC_.*"));
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("PANGRID_JAR", folder.resolve("pangrid.jar").toString());
    builder.environment().put("DIR", folder.resolve("archive").toString());
    Process process = builder.start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), out, Files.readString(err));
  }

  @ParameterizedTest
  @ValueSource(strings = {"LANG=C", "LANG=xx_XX.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_XX.UTF-8"})
  void theLauncherKeepsAnArgumentWhole(String locale) throws Exception {
    assertThat(shell(locale + " " + LAUNCHER + RETITLE).out()).contains("\"title\": \"日本語\"");
  }

  @Test
  void javaAloneRefusesAnArgumentThatItHasGarbled() throws Exception {
    Run run = shell("LANG=xx_XX.UTF-8 " + JAVA + RETITLE);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("LC_ALL=C.UTF-8");
  }

  @Test
  void anArchivesNamesWorkWithTheLauncherAndAreExplainedWithout() throws Exception {
    Run run =
        shell(
            """
            export LANG=xx_XX.UTF-8
            trap 'rm -r "$DIR"' EXIT
            echo '{"pangrid":1,"title":"日本語","grid":{"rows":4,"cols":4}}' | %1$s archive add "$DIR" -
            %1$s archive verify "$DIR"
            %2$s archive verify "$DIR"
            """
                .formatted(LAUNCHER, JAVA));
    assertThat(run.out()).contains("日本語-").doesNotContain("invalid", "missing");
    assertThat(run.err()).containsSubsequence("1 added", "1 ok", "LC_ALL=C.UTF-8");
  }
}
