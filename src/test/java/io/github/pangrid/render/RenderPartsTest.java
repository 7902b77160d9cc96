package io.github.pangrid.render;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class RenderPartsTest {
  @Test
  void partsAndTopAreFreeOfCycles() {
    slices()
        .matching("io.github.pangrid.(**)")
        .should()
        .beFreeOfCycles()
        .check(new ClassFileImporter().importPackagesOf(Pictures.class));
  }
}
