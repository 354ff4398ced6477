package io.github.recognitron.io;

import io.github.recognitron.core.Example;
import java.util.List;

/**
 * Labelled rows of numbers.
 *
 * @param columns the name of each of a row's values; {@code column 3} for one that has no name
 * @param ignored the columns that were left out, for the user to be told
 */
public record VectorTable(
    List<String> columns,
    String labelColumn,
    List<String> ignored,
    List<Example<double[]>> examples) {}
