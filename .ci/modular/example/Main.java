package example;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.io.AudioFiles;
import io.github.recognitron.io.ImageFiles;
import io.github.recognitron.io.VectorFiles;
import io.github.recognitron.sdk.Classifier;
import io.github.recognitron.sdk.Recognizers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reaches each library that the SDK's modules need, and each catalog of parts. */
final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    Path scratch = Path.of(args[0]);
    Path table =
        Files.writeString(scratch.resolve("fruit.csv"), "grams,label\n8,cherry\n150,apple\n");
    var rows = VectorFiles.labelled(table).examples();
    print(Recognizers.vectors().train(rows), new double[] {140}, scratch);

    var texts =
        List.of(
            Example.of("the cat sat on the mat and the dog sat too", "english"),
            Example.of("der Hund sitzt auf der Matte und bellt", "german"));
    print(Recognizers.texts().train(texts), "der Hund sitzt auf der Matte", scratch);

    Audio speech = AudioFiles.read(Path.of(args[1]));
    print(Recognizers.words().train(List.of(Example.of(speech, "speech"))), speech, scratch);

    System.out.println("wide " + (ImageFiles.read(Path.of(args[2])).width() > 0));
    System.out.println(Kernels.describeChoice());
  }

  @SuppressWarnings("unchecked") // It is loaded as the type that was saved.
  private static <I> void print(Classifier<I, ?> model, I input, Path scratch) throws IOException {
    Path file = scratch.resolve("saved.model");
    model.save(file);
    Classifier<I, ?> loaded = Recognizers.load(file, Classifier.class);
    System.out.println(loaded.recognize(input).bestGuess());
  }
}
