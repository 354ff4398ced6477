package io.github.recognitron.cli;

import io.github.recognitron.cli.report.PhonemePages;
import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Segment;
import io.github.recognitron.core.Utterance;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.grammars.SegmentErrors;
import io.github.recognitron.io.AudioFiles;
import io.github.recognitron.io.LabelFiles;
import io.github.recognitron.sdk.PhonemeRecognizer;
import io.github.recognitron.sdk.PhonemeRecognizer.Refinement;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.ScoredSegment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Option;

/** {@code phonemes}: audio files with label files beside them. */
final class PhonemeKind implements Kind<PhonemeRecognizer> {
  @AppliesTo({"train", "evaluate"})
  @Option(
      names = "--tier",
      paramLabel = "NAME",
      description = "The tier to read from TextGrid files.")
  Optional<String> tier = Optional.empty();

  @AppliesTo("recognize")
  @Option(names = "--textgrid", paramLabel = "DIR", description = "Also write DIR/NAME.TextGrid.")
  Optional<Path> textGrids = Optional.empty();

  @AppliesTo("recognize")
  @Option(
      names = "--audacity",
      paramLabel = "DIR",
      description = "Also write Audacity labels to DIR/NAME.txt.")
  Optional<Path> audacityLabels = Optional.empty();

  /** A recording's segments and, for a report, the sound to draw. */
  private record Heard(List<ScoredSegment> segments, Optional<Audio> opening) {}

  @Override
  public String name() {
    return "phonemes";
  }

  @Override
  public Class<PhonemeRecognizer> type() {
    return PhonemeRecognizer.class;
  }

  @Override
  public PhonemeRecognizer train(Path data, Request request) throws IOException {
    return Recognizers.phonemes().train(utterances(data, request), request.job());
  }

  private List<Utterance> utterances(Path data, Request request) throws IOException {
    List<Utterance> utterances = AudioFiles.utterances(data, tier.orElse(null));
    Set<String> extensions = new HashSet<>(AudioFiles.EXTENSIONS);
    extensions.addAll(LabelFiles.EXTENSIONS);
    PassedOver.anywhere(data, extensions, request);
    return utterances;
  }

  @Override
  public boolean recognize(PhonemeRecognizer model, List<Path> files, Request request)
      throws IOException {
    Map<Path, Product> grids = request.products().guesses(textGrids, files, ".TextGrid");
    Map<Path, Product> tracks = request.products().guesses(audacityLabels, files, ".txt");
    Batch.Printer<Heard> printer =
        (name, heard) -> {
          List<Segment> segments = heard.segments().stream().map(ScoredSegment::segment).toList();
          Product grid = grids.get(Path.of(name));
          if (grid != null) {
            grid.save(file -> LabelFiles.writeTextGrid(file, "phones", segments));
          }
          Product track = tracks.get(Path.of(name));
          if (track != null) {
            track.save(file -> LabelFiles.writeAudacity(file, segments));
          }
          print(model, name, heard, request);
        };
    List<Input<Audio>> inputs =
        files.stream().map(file -> Input.of(file, AudioFiles::read)).toList();
    return new Batch<>("recognising", inputs, request, printer)
        .each(
            audio ->
                new Heard(
                    model.recognize(audio),
                    request.report().map(page -> PhonemePages.opening(audio))));
  }

  private static void print(PhonemeRecognizer model, String name, Heard heard, Request request)
      throws IOException {
    List<ScoredSegment> segments = heard.segments();
    request
        .report()
        .ifPresent(
            page ->
                PhonemePages.recognition(
                    page, name, model, heard.opening().orElseThrow(), segments));
    request.out().segments(name, segments);
  }

  @Override
  public void evaluate(PhonemeRecognizer model, Path data, Request request) throws IOException {
    List<Utterance> utterances = utterances(data, request);
    Map<String, Set<Refinement>> stages = new LinkedHashMap<>();
    stages.put("frames", Set.of());
    stages.put("frames, context", Set.of(Refinement.CONTEXT));
    stages.put("frames, order", Set.of(Refinement.ORDER));
    stages.put("frames, context, order", Set.of(Refinement.values()));
    Job.Step step = request.job().begin("evaluating", (long) stages.size() * utterances.size());
    List<List<?>> rows = new ArrayList<>();
    SegmentErrors errors = SegmentErrors.NONE;
    List<List<ScoredSegment>> found = List.of();
    for (var stage : stages.entrySet()) {
      found =
          request
              .job()
              .map(
                  utterances.size(),
                  u -> segments(model, stage.getValue(), utterances.get(u), step));
      errors = SegmentErrors.NONE;
      for (int u = 0; u < found.size(); u++) {
        errors =
            errors.plus(
                SegmentErrors.of(
                    ScoredSegment.segments(found.get(u)), utterances.get(u).segments()));
      }
      rows.add(List.of(stage.getKey(), errors.labelError(), errors.frameError()));
    }
    if (request.report().isPresent()) {
      PhonemePages.evaluation(request.report().get(), model.labels(), utterances, found, errors);
    }
    Output out = request.out();
    out.line(utterances.size() + " utterances, " + errors.labels() + " phones");
    out.object(
        Output.fields(
            "utterances", utterances.size(),
            "accuracy", 1 - errors.frameError(),
            "phone_error", errors.labelError(),
            "frame_error", errors.frameError(),
            "by_stage", out.section(List.of("stages", "phone_error", "frame_error"), rows)));
  }

  private static List<ScoredSegment> segments(
      PhonemeRecognizer model, Set<Refinement> refinements, Utterance utterance, Job.Step step) {
    var found = Require.at(utterance.name(), () -> model.recognize(utterance.audio(), refinements));
    step.advance(1);
    return found;
  }
}
