package io.github.recognitron.cli;

import io.github.recognitron.core.Utterance;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.grammars.SegmentErrors;
import io.github.recognitron.io.AudioFiles;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.ScoredSegment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;

/** {@code recognitron demo}. */
@Command(
    name = "demo",
    description = "Restores a damaged picture, spots words in a new voice, and learns phones.")
final class DemoCommand extends Subcommand {
  @Override
  boolean run(Request request) throws IOException {
    Output out = request.out();
    String home = System.getProperty("recognitron.home");
    if (home == null) {
      throw new IOException(
          "start the demo through the recognitron launcher, which finds its data");
    }
    Map<String, Object> restoring = RestoringDemo.run(request);
    List<?> spotted = WordDemo.run(Path.of(home, "demo", "words"), request);
    List<Utterance> train = AudioFiles.utterances(Path.of(home, "demo", "train"));
    Utterance test = AudioFiles.utterances(Path.of(home, "demo", "test")).get(0);
    long seconds = Math.round(train.stream().mapToDouble(u -> u.audio().seconds()).sum());
    request.message(
        "training on "
            + train.size()
            + " utterances ("
            + seconds
            + " s) with "
            + Kernels.describeChoice());
    List<ScoredSegment> found =
        Recognizers.phonemes().train(train, request.job()).recognize(test.audio());
    SegmentErrors errors = SegmentErrors.of(ScoredSegment.segments(found), test.segments());

    out.line("A sentence that was not in the training data, read by the same speaker:");
    var segments =
        out.section(
            List.of("start", "end", "label", "probability", "truth"),
            found.stream()
                .map(
                    s ->
                        List.of(
                            s.start(), s.end(), s.label(), s.probability(), truthDuring(s, test)))
                .toList());
    out.line("");
    out.line(
        "phone error "
            + Output.cell(errors.labelError())
            + ", frame error "
            + Output.cell(errors.frameError()));
    out.line(
        "Only "
            + seconds
            + " s taught it: a few minutes more make far fewer errors (docs/phonemes.md).");
    out.line("Speech by Nickolay V. Shmyrev; see demo/COPYING.");
    out.object(
        Output.fields(
            "restoring",
            restoring,
            "spotted",
            spotted,
            "segments",
            segments,
            "phone_error",
            errors.labelError(),
            "frame_error",
            errors.frameError()));
    return true;
  }

  /** Returns the true segments whose middle lies in a recognised one. */
  private static String truthDuring(ScoredSegment found, Utterance utterance) {
    return utterance.segments().stream()
        .filter(
            s -> s.start() + s.end() >= 2 * found.start() && s.start() + s.end() < 2 * found.end())
        .map(s -> String.format(Locale.ROOT, "%.2f-%.2f %s", s.start(), s.end(), s.label()))
        .collect(Collectors.joining(", "));
  }
}
