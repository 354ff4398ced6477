package io.github.recognitron.benchmarks.accuracy;

import io.github.recognitron.benchmarks.Clip;
import io.github.recognitron.benchmarks.Data;
import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One speaker's clips. The number, counted in order of name, varies the words that are chosen. */
record Speaker(int number, String name, List<Clip> clips) {
  static List<Speaker> all(Data data) throws IOException {
    Map<String, List<Clip>> byName =
        new TreeMap<>(data.clips().stream().collect(Collectors.groupingBy(Clip::speaker)));
    List<Speaker> speakers = new ArrayList<>();
    byName.forEach((name, clips) -> speakers.add(new Speaker(speakers.size(), name, clips)));
    return speakers;
  }

  /** Returns the speakers who have models of their own: the first six. */
  static List<Speaker> enrolled(Data data) throws IOException {
    return all(data).stream().limit(6).toList();
  }

  List<String> labels() {
    return clips.stream().map(Clip::label).distinct().sorted().toList();
  }

  /** Returns three words, different for each speaker. */
  List<String> keywords() {
    List<String> labels = labels();
    return IntStream.of(0, 3, 7).mapToObj(k -> labels.get((number + k) % labels.size())).toList();
  }

  /** Reads the takes of these words from the first up to, but not including, the end. */
  List<Example<Audio>> takes(List<String> words, int first, int end) {
    return Clip.examples(
        clips, c -> words.contains(c.label()) && c.take() >= first && c.take() < end);
  }

  static List<String> everyOther(List<String> words, int first) {
    return IntStream.iterate(first, i -> i < words.size(), i -> i + 2)
        .mapToObj(words::get)
        .toList();
  }
}
