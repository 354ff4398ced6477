/** JUnit 5 and AssertJ checks of Suzuki's four axioms, for any implementation. */
module io.github.recognitron.testkit {
  requires transitive io.github.recognitron.core;
  requires transitive org.assertj.core;
  requires transitive org.junit.jupiter.api;

  exports io.github.recognitron.testkit;
}
