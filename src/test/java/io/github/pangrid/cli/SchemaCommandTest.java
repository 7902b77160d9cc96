package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Samples;
import io.github.pangrid.codec.Json;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SchemaCommandTest {
  @Test
  void itPrintsThePublishedSchema() {
    Run run = Run.of("schema");
    assertThat(run.out())
        .as(run.err())
        .isEqualTo(Samples.text(Path.of("schemas/puzzle-1.schema.json")));
    assertThat(Json.parse(run.out()).path("$id").asString()).isEqualTo("urn:pangrid:puzzle:1");
  }
}
