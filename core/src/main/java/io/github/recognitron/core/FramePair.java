package io.github.recognitron.core;

/** One step of an alignment: a frame of the first sequence beside a frame of the second. */
public record FramePair(int first, int second) {}
