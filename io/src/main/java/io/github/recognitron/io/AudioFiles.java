package io.github.recognitron.io;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Segment;
import io.github.recognitron.core.Utterance;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads WAV, AIFF, AU and SPHERE files, whatever else a Java Sound provider on the class path
 * reads, and folders of them. Channels are mixed to one by their mean.
 */
public final class AudioFiles {
  /** The most samples read whole: 100 minutes at 44.1 kHz. {@link AudioStream} has no limit. */
  static final int LONGEST = 1 << 28;

  /** A recording is held twice while it is read, and a recogniser needs copies of its own. */
  private static final int BYTES_A_SAMPLE = 5 * Float.BYTES;

  /**
   * The extensions that mark a folder's files as audio. Compressed kinds are among them, so that
   * they are decoded or refused by name, and never silently left out.
   */
  public static final Set<String> EXTENSIONS =
      Set.of(
          "wav", "wave", "aif", "aiff", "aifc", "au", "snd", "sph", "flac", "mp3", "ogg", "opus",
          "m4a", "oga", "aac", "mp4", "webm", "weba", "mka", "caf", "wma", "amr", "3gp", "3gpp",
          "w64", "rf64", "bwf", "gsm", "spx", "wv", "ape", "mp2", "m4b", "mov");

  private AudioFiles() {}

  /** Reads a file, whatever its extension. */
  public static Audio read(Path file) throws IOException {
    try (AudioStream stream = AudioStream.open(file)) {
      return read(stream, file.toString(), stream.samplesIn(Files.size(file)));
    }
  }

  /**
   * Reads the bytes of a file from a stream, and leaves it open.
   *
   * @param name what messages call the stream
   */
  public static Audio read(InputStream in, String name) throws IOException {
    AudioStream stream = AudioStream.open(in, name);
    return read(stream, name, stream.available());
  }

  private static Audio read(AudioStream stream, String name, long bound) throws IOException {
    checkLength(name, bound, stream.rate());
    // A pipe or a decoder has no size beforehand, so one sample too many is let in.
    Audio audio = stream.whole((int) Math.min(LONGEST, Heap.size() / BYTES_A_SAMPLE) + 1);
    checkLength(name, audio.length(), stream.rate());
    if (audio.length() == 0) {
      throw Faults.problem(name, "it holds no samples");
    }
    return audio;
  }

  private static void checkLength(String name, long samples, int rate) throws IOException {
    if (samples > LONGEST) {
      throw Faults.problem(
          name, "it is longer than the limit of " + LONGEST + " samples; split it or stream it");
    }
    Heap.check(
        name, "its " + samples / rate + " seconds or more of sound", samples * BYTES_A_SAMPLE);
  }

  /** Reads a folder that has a subfolder for each label, as {@link Folders#labelled} lists it. */
  public static List<Example<Audio>> labelled(Path folder) throws IOException {
    return Folders.labelled(folder, EXTENSIONS, AudioFiles::read);
  }

  /** Reads the audio files in and below a folder, each with the label file of the same name. */
  public static List<Utterance> utterances(Path folder) throws IOException {
    return utterances(folder, null);
  }

  /**
   * Reads utterances, taking the labels in a TextGrid from the named tier.
   *
   * @param tier null to choose as {@link LabelFiles#read(Path)} does
   */
  public static List<Utterance> utterances(Path folder, @Nullable String tier) throws IOException {
    Map<String, Path> labelFiles = new HashMap<>();
    for (Path file : Folders.files(folder, Set.copyOf(LabelFiles.EXTENSIONS))) {
      labelFiles.merge(Folders.stem(folder, file), file, LabelFiles::preferred);
    }
    List<Utterance> utterances = new ArrayList<>();
    for (Path file : Folders.files(folder, EXTENSIONS)) {
      Inputs.checkCancelled();
      Path labels = labelFiles.get(Folders.stem(folder, file));
      if (labels == null) {
        throw Faults.problem(
            file, "it has no label file of the same name (.TextGrid, .phn, .lab or .txt)");
      }
      Audio audio = read(file);
      List<Segment> segments = LabelFiles.read(labels, audio.rate(), tier);
      try {
        utterances.add(new Utterance(audio, segments, Folders.name(folder, file)));
      } catch (IllegalArgumentException e) {
        throw new IOException(labels + " does not fit " + e.getMessage(), e);
      }
    }
    if (utterances.isEmpty()) {
      throw Faults.problem(folder, "it holds no audio files");
    }
    return List.copyOf(utterances);
  }
}
