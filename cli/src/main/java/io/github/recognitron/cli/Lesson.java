package io.github.recognitron.cli;

import io.github.recognitron.core.Example;
import io.github.recognitron.sdk.Trainer;
import java.util.List;

/** The examples that a kind has read, and the trainer that its options ask for. */
record Lesson<I, M>(List<Example<I>> examples, Trainer<Example<I>, M> trainer) {}
