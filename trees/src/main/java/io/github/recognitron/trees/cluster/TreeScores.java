package io.github.recognitron.trees.cluster;

/**
 * How well a tree's shape fits a distance matrix. Branch lengths play no part.
 *
 * @param s S(T) = (M − C) / (M − m), where C sums d(u, v) + d(w, x) over the tree's quartets uv|wx,
 *     and m and M sum each quartet's best and worst pairing. It runs from 0 to 1, and 1 is best
 * @param tv1 the mean gap between a pair's distance and the number of branches between them, once
 *     those numbers are stretched over the range of the distances. Lower is better
 * @param tv2 the root of the summed squares of those gaps, over unordered pairs
 * @param exact false if S(T) was estimated from a sample of the quartets
 */
public record TreeScores(double s, double tv1, double tv2, boolean exact) {}
