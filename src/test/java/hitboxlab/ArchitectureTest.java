package hitboxlab;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PROGRAM = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("hitboxlab");

    /** A package may import only from the rows below its own. */
    private static final List<List<String>> ROWS = List.of(
            List.of("", "cli"),
            List.of("ui"),
            List.of("draw"),
            List.of("app"),
            List.of("files"),
            List.of("lesson", "games", "diagnosis"),
            List.of("lab"),
            List.of("listing"),
            List.of("geometry"),
            List.of("text"));

    @Test
    void importsRunOneWay() {
        for (JavaClass from : PROGRAM) {
            assertThat(row(from)).as("the row of %s", from).isNotNegative();
            from.getDirectDependenciesFromSelf().stream()
                    .filter(use -> use.getTargetClass().getPackageName().startsWith("hitboxlab"))
                    .forEach(use -> assertThat(row(use.getTargetClass()))
                            .as(use.getDescription())
                            .isGreaterThanOrEqualTo(row(from)));
        }
        SlicesRuleDefinition.slices()
                .matching("hitboxlab.(**)")
                .should()
                .beFreeOfCycles()
                .check(PROGRAM);
    }

    @Test
    void swingStaysInTheUiPackage() {
        noClasses()
                .that()
                .resideOutsideOfPackage("hitboxlab.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javax.swing..", "com.formdev..", "net.miginfocom..")
                .check(PROGRAM);
    }

    @Test
    void nothingUsesTheNetwork() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.net..")
                .check(PROGRAM);
    }

    private static int row(JavaClass type) {
        String top = type.getPackageName().replaceFirst("hitboxlab\\.?(\\w*).*", "$1");
        return IntStream.range(0, ROWS.size())
                .filter(i -> ROWS.get(i).contains(top))
                .findFirst()
                .orElse(-1);
    }
}
