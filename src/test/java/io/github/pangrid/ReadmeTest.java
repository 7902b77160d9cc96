package io.github.pangrid;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadmeTest {
  @Test
  void librarySampleCompilesAndRuns(@TempDir Path folder) throws Exception {
    Matcher sample =
        Pattern.compile("```java\n(.*?)```", Pattern.DOTALL)
            .matcher(Files.readString(Path.of("README.md")));
    assertThat(sample.find()).isTrue();
    Path source =
        Files.writeString(
            folder.resolve("Sample.java"),
            "import io.github.pangrid.*; import io.github.pangrid.model.*; public class Sample {"
                + " public static Output run(String link) {"
                + sample.group(1)
                + "return output; } }");
    assertThat(
            javax.tools.ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-cp",
                    System.getProperty("java.class.path"),
                    source.toString()))
        .isZero();

    try (java.net.URLClassLoader loader =
        new java.net.URLClassLoader(
            new java.net.URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      Output output =
          (Output)
              loader
                  .loadClass("Sample")
                  .getMethod("run", String.class)
                  .invoke(null, Samples.fpuzzles(4, "`title`:`Demo`"));
      assertThat(output.text()).startsWith("https://sudokupad.app/scl");
      assertThat(Samples.payload(output.text())).contains("\"title\":\"Demo\"");
    }
  }
}
