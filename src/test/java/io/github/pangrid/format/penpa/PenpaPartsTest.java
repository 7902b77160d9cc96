package io.github.pangrid.format.penpa;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class PenpaPartsTest {
  private static final String PENPA = "io.github.pangrid.format.penpa";
  private static final JavaClasses CLASSES = new ClassFileImporter().importPackages(PENPA);

  @Test
  void thePartsHaveNoCycle() {
    slices().matching("io.github.pangrid.format.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void readingAndWritingDoNotKnowEachOther() {
    slices().matching(PENPA + ".(read|write)").should().notDependOnEachOther().check(CLASSES);
  }
}
