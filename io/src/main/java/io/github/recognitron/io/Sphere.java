package io.github.recognitron.io;

import io.github.recognitron.core.internal.Bytes;
import io.github.recognitron.io.SampleFormat.Coding;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Opens NIST SPHERE, which is what TIMIT's .WAV files hold. Its header is lines of text. */
final class Sphere {
  private Sphere() {}

  static AudioStream open(BufferedInputStream in, String name) throws IOException {
    String size = Inputs.peek(in, 16).substring("NIST_1A".length()).strip();
    int length = number(name, "length", size);
    Map<String, String> fields = new HashMap<>();
    for (String line : TextFiles.lines(Inputs.peek(in, length)).toList()) {
      String[] words = line.split(" ", 3); // A name, a type and a value.
      if (words.length == 3) {
        fields.putIfAbsent(words[0], words[2].strip());
      }
    }
    Bytes.read(in, length);
    String codec = fields.getOrDefault("sample_coding", "pcm");
    String order = fields.getOrDefault("sample_byte_format", "01");
    if (!codec.matches("pcm|ulaw|mu-law|alaw") || !order.matches("\\d+")) {
      throw new OtherCoding(name, "this SPHERE file is compressed (" + Faults.quote(codec) + ")");
    }
    Coding coding =
        codec.equals("pcm") ? Coding.SIGNED : codec.equals("alaw") ? Coding.A_LAW : Coding.MU_LAW;
    SampleFormat format =
        new SampleFormat(
            name,
            coding,
            number(name, "sample rate", fields.getOrDefault("sample_rate", "")),
            number(name, "channel count", fields.getOrDefault("channel_count", "1")),
            number(name, "sample size", fields.getOrDefault("sample_n_bytes", "")),
            !order.startsWith("0"));
    return new AudioStream(in, format, name);
  }

  private static int number(String name, String field, String text) throws IOException {
    if (!text.matches("\\d{1,6}(\\.0*)?")) {
      throw Faults.problem(name, "the SPHERE header is damaged: it gives no valid " + field);
    }
    return (int) Double.parseDouble(text);
  }
}
