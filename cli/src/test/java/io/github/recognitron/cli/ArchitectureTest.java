package io.github.recognitron.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String ROOT = "io.github.recognitron.";
  private static final List<String> SIBLINGS =
      List.of(
          "operators", "similarity", "classifiers", "recall", "simd", "grammars", "trees", "io");
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(
              location -> !location.contains("/test-classes/") && !location.contains("/test/"))
          .importPackages("io.github.recognitron");

  private static String[] packages(Stream<String> modules) {
    return modules.map(module -> ROOT + module + "..").toArray(String[]::new);
  }

  @Test
  void siblingsMeetOnlyThroughCore() {
    for (String module : Stream.concat(SIBLINGS.stream(), Stream.of("core")).toList()) {
      Stream<String> others =
          Stream.concat(SIBLINGS.stream(), Stream.of("sdk", "cli"))
              .filter(other -> !other.equals(module));
      noClasses()
          .that()
          .resideInAPackage(ROOT + module + "..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(others))
          .allowEmptyShould(true)
          .check(PRODUCT);
    }
  }

  @Test
  void onlyFilesAndTheCommandLineTouchTheDesktopModule() {
    noClasses()
        .that()
        .resideOutsideOfPackages(ROOT + "io..", ROOT + "cli..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "java.awt..", "java.beans..", "javax.imageio..", "javax.sound..", "javax.swing..")
        .check(PRODUCT);
  }

  @Test
  void recognisersWorkWithoutFileReadersOrTheVectorApi() {
    noClasses()
        .that()
        .resideInAPackage(ROOT + "sdk..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(ROOT + "io..", ROOT + "simd..")
        .check(PRODUCT);
  }

  @Test
  void nothingUsesJavaSerialisation() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .haveFullyQualifiedName("java.io.ObjectInputStream")
        .check(PRODUCT);
  }
}
