package io.github.pangrid;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the package table of docs/architecture.md true. */
class ArchitectureTest {
  private static final String BASE = "io.github.pangrid";
  private static final String BASICS =
      "model report geometry draw constraint sight genre clue notation";
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .importUrl(Pangrid.class.getProtectionDomain().getCodeSource().getLocation());

  @ParameterizedTest
  @CsvSource({
    "model, ''",
    "report, model",
    "geometry, model report",
    "draw, model report geometry",
    "codec, model report geometry",
    "link, model report codec",
    "constraint, model report geometry",
    "sight, model report geometry draw",
    "genre, model report geometry draw",
    "clue, model report geometry draw constraint sight genre",
    "notation, BASICS",
    "infer, BASICS",
    "solve, BASICS",
    "rules, BASICS solve",
    "recognise, BASICS rules infer",
    "explain, BASICS rules recognise",
    "format, BASICS codec link explain",
    "format.*, BASICS codec link rules explain format",
    "render, BASICS rules explain",
    "inspect, BASICS solve rules explain recognise render",
    "root, BASICS codec link rules explain recognise format format.* render inspect",
    "batch, BASICS codec link rules explain format inspect root",
    "book, BASICS codec rules root batch",
    "archive, BASICS codec link rules explain format inspect root batch",
    "web, BASICS codec link rules explain format render inspect root batch book",
    "cli, BASICS codec link rules explain format inspect root batch book archive web"
  })
  void packageUsesOnlyWhatItMay(String name, String allowed) {
    Set<String> used =
        CLASSES.stream()
            .filter(type -> row(type).equals(name))
            .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
            .map(dependency -> dependency.getTargetClass().getBaseComponentType())
            .filter(type -> type.getPackageName().startsWith(BASE))
            .map(ArchitectureTest::row)
            .collect(Collectors.toSet());
    assertThat(used)
        .isNotEmpty()
        .isSubsetOf((name + " " + allowed.replace("BASICS", BASICS)).split(" "));
  }

  private static String row(JavaClass type) {
    String name =
        type.getPackageName().equals(BASE)
            ? "root"
            : type.getPackageName().substring(BASE.length() + 1);
    return name.startsWith("format.") ? "format.*" : name.split("\\.")[0];
  }

  @Test
  void noFormatKnowsAnother() {
    slices().matching(BASE + ".format.(*)..").should().notDependOnEachOther().check(CLASSES);
  }

  @Test
  void librariesStayInTheirPackages() {
    noClasses()
        .that()
        .resideOutsideOfPackages(BASE + ".format..", BASE + ".codec")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("tools.jackson..")
        .check(CLASSES);
    noClasses()
        .that()
        .resideOutsideOfPackage(BASE + ".cli..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("picocli..")
        .check(CLASSES);
    noClasses()
        .that()
        .resideInAPackage(BASE + ".model..")
        .should()
        .dependOnClassesThat()
        .resideOutsideOfPackages(BASE + ".model..", "java..", "org.jspecify..")
        .check(CLASSES);
  }
}
