package io.github.recognitron.testkit;

import java.util.List;
import org.assertj.core.api.AbstractAssert;

/** AssertJ assertions on a suite of {@link Axioms}: {@code assertThat(axioms).hold()}. */
public final class AxiomsAssert extends AbstractAssert<AxiomsAssert, Axioms<?>> {
  private AxiomsAssert(Axioms<?> actual) {
    super(actual, AxiomsAssert.class);
  }

  /** Starts an assertion. */
  public static AxiomsAssert assertThat(Axioms<?> axioms) {
    return new AxiomsAssert(axioms);
  }

  /** Asserts every clause; a failure lists all the broken ones with their counterexamples. */
  public AxiomsAssert hold() {
    isNotNull();
    List<String> violations = actual.violations();
    if (!violations.isEmpty()) {
      throw failure("%s", String.join("\n", violations));
    }
    return this;
  }

  /** Asserts that a clause whose name starts so, such as {@code "axiom 1(iii)"}, is broken. */
  public AxiomsAssert areBrokenAt(String clause) {
    isNotNull();
    List<String> violations = actual.violations();
    if (violations.stream().noneMatch(violation -> violation.startsWith(clause))) {
      throw failure("Expected %s to be broken, but the violations are %s", clause, violations);
    }
    return this;
  }
}
