package io.github.recognitron.io;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.time.LogFormat;
import java.util.List;

/**
 * Labelled series, all at one rate.
 *
 * @param format how they were read, for the model to keep
 */
public record SeriesSet(List<Example<double[][]>> examples, LogFormat format) {}
