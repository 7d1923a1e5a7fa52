package io.github.hive2bq.core;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.github.hive2bq.core.sql.ir.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String CORE = "io.github.hive2bq.core.";
  private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

  /** A package may use those on earlier lines, and no others. */
  private static final List<String> LAYERS =
      List.of(
          "model",
          "fork hiveql output scan sqltext",
          "engine names render rows worker",
          "inputs remote report state",
          "check js signature sql",
          "handwritten selftest transform",
          "attempt",
          "pipeline");

  @Test
  void stagesDependOneWay() {
    List<String> all = LAYERS.stream().flatMap(layer -> Stream.of(layer.split(" "))).toList();
    assertThat(CLASSES.getPackage("io.github.hive2bq.core").getSubpackages())
        .allSatisfy(stage -> assertThat(stage.getRelativeName()).isIn(all));
    List<String> later = new ArrayList<>(all);
    for (String layer : LAYERS) {
      for (String stage : layer.split(" ")) {
        String[] barred =
            later.stream()
                .filter(other -> !other.equals(stage))
                .map(other -> CORE + other + "..")
                .toArray(String[]::new);
        noClasses()
            .that()
            .resideInAPackage(CORE + stage + "..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(barred)
            .allowEmptyShould(true)
            .check(CLASSES);
      }
      later.removeAll(List.of(layer.split(" ")));
    }
  }

  @Test
  void theCoreKnowsNothingOfMavenAndLinksToNoHive() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache.maven..", "org.eclipse.aether..", "org.apache.hadoop..")
        .check(CLASSES);
  }

  /** Expressions are compared by identity, which holds only within one compilation. */
  @Test
  void noExpressionOutlivesItsCompilation() {
    noFields()
        .that()
        .areStatic()
        .and()
        .areNotDeclaredIn(Expr.class)
        .should()
        .haveRawType(Expr.class)
        .check(CLASSES);
  }
}
