package example;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.io.AudioFiles;
import io.github.recognitron.io.VectorFiles;
import io.github.recognitron.sdk.Classifier;
import io.github.recognitron.sdk.Recognizers;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Paths;
import java.util.List;

/** What an app does: it reads a recording and a table, and loads models from streams. */
final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    Audio speech = AudioFiles.read(Paths.get(args[0]));
    print(Recognizers.words().train(List.of(Example.of(speech, "speech"))), speech);

    var rows = VectorFiles.labelled(Paths.get(args[1])).examples();
    print(Recognizers.vectors().train(rows), new double[] {140});
  }

  private static <I> void print(Classifier<I, ?> model, I input) throws IOException {
    var bytes = new ByteArrayOutputStream();
    ModelFile.save(model, bytes);
    Classifier<I, ?> loaded =
        ModelFile.load(new ByteArrayInputStream(bytes.toByteArray()), Classifier.class);
    System.out.println(loaded.recognize(input).bestGuess());
  }
}
