package io.github.recognitron.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Keeps the manual true: its Java is Java that the build compiles and runs, and its links lead
 * somewhere.
 */
class ManualTest {
  private static final Path ROOT = Path.of("..");
  private static final Pattern SAMPLE = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)#?([^)]*)\\)");

  private static List<Path> files(Path folder, String extension) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.filter(path -> path.toString().endsWith(extension)).sorted().toList();
    }
  }

  static Stream<Path> pages() throws IOException {
    return Stream.concat(
        Stream.of("README.md", "CHANGELOG.md", "examples/README.md").map(ROOT::resolve),
        files(ROOT.resolve("docs"), ".md").stream());
  }

  private static String bare(String code) {
    return code.replaceAll("(?m)(^|\\s)//.*", "").replaceAll("\\s", "");
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyStatementComesFromAnExampleOrATest(Path page) throws IOException {
    StringBuilder sources = new StringBuilder();
    for (String folder : List.of("examples/src", "sdk/src/test", "spark/src/test")) {
      for (Path source : files(ROOT.resolve(folder), ".java")) {
        sources.append(bare(Files.readString(source)));
      }
    }

    assertThat(
            SAMPLE
                .matcher(Files.readString(page))
                .results()
                .flatMap(sample -> Arrays.stream(bare(sample.group(1)).split(";", -1)))
                .filter(statement -> sources.indexOf(statement) < 0))
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsToAFileAndItsHeading(Path page) throws IOException {
    for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).exists();
      if (!link.group(2).isEmpty()) {
        assertThat(anchors(target)).as("the headings of %s", target).contains(link.group(2));
      }
    }
  }

  private static List<String> anchors(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.matches("#+ .*"))
        .map(
            line -> line.toLowerCase(Locale.ROOT).replaceAll("^#+ |[^\\w -]", "").replace(' ', '-'))
        .toList();
  }
}
