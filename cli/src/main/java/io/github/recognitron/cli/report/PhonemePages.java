package io.github.recognitron.cli.report;

import io.github.recognitron.cli.report.Blocks.Share;
import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Utterance;
import io.github.recognitron.grammars.SegmentErrors;
import io.github.recognitron.operators.audio.FrameCutter;
import io.github.recognitron.sdk.PhonemeRecognizer;
import io.github.recognitron.sdk.PhonemeRecognizer.Refinement;
import io.github.recognitron.sdk.ScoredSegment;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** The pages of the phoneme recogniser. */
public final class PhonemePages {
  private static final int SECONDS_DRAWN = 28;
  private static final int MISTAKES = 6;

  /** So many seconds around a mistake are drawn. */
  private static final double SURROUNDINGS = 1.5;

  private PhonemePages() {}

  /** Returns as much of a recording as a page draws, so that the rest need not be kept. */
  public static Audio opening(Audio audio) {
    return Audio.of(
        audio.samples(0, Math.min(audio.length(), SECONDS_DRAWN * audio.rate())), audio.rate());
  }

  /** Adds one recording's segments, given its {@link #opening}. */
  public static void recognition(
      Report report,
      String input,
      PhonemeRecognizer model,
      Audio opening,
      List<ScoredSegment> found) {
    double seconds = found.isEmpty() ? 0 : found.get(found.size() - 1).end();
    double probability = found.stream().mapToDouble(ScoredSegment::probability).average().orElse(0);
    report.result(
        input,
        List.of("seconds", "segments", "mean probability"),
        List.of(seconds, found.size(), new Share(probability)),
        () ->
            found.isEmpty()
                ? Blocks.note("The recording is empty.")
                : Html.join(
                    Blocks.note(
                        "Read the tiers upwards: each frame is recalled alone, then in its context, and the"
                            + " result is the best path through them. Paler segments are less probable."),
                    Blocks.onlyFirst(SECONDS_DRAWN, (long) Math.ceil(seconds), "seconds"),
                    new Spectrogram(opening, 0, SECONDS_DRAWN)
                        .with(
                            new Tier("result", found, s -> Chart.BLUE),
                            new Tier(
                                "in context",
                                model.recognize(opening, Set.of(Refinement.CONTEXT)),
                                s -> Chart.GREY),
                            new Tier("alone", model.recognize(opening, Set.of()), s -> Chart.GREY)),
                    leastSure(model, opening, found)));
  }

  private static Html leastSure(PhonemeRecognizer model, Audio opening, List<ScoredSegment> found) {
    List<float[]> frames = model.encode(opening);
    double time =
        found.stream()
            .filter(segment -> middle(segment) < opening.seconds())
            .min(Comparator.comparingDouble(ScoredSegment::probability))
            .map(PhonemePages::middle)
            .orElse(0.0);
    int frame = Math.min(frames.size() - 1, (int) Math.round(time * FrameCutter.FRAMES_PER_SECOND));
    return Blocks.folded(
        "Stages of recall for the frame at "
            + Blocks.seconds(time)
            + ", in the least probable segment",
        Stages.of(model.frameEngine().recall(frames.get(frame))));
  }

  private static double middle(ScoredSegment segment) {
    return (segment.start() + segment.end()) / 2;
  }

  /** Fills the page of {@code evaluate}, given what was found in each utterance. */
  public static void evaluation(
      Report report,
      List<String> taught,
      List<Utterance> utterances,
      List<List<ScoredSegment>> found,
      SegmentErrors errors) {
    Scorecard card = new Scorecard(taught, "frames");
    List<Scorecard.Mistake> mistakes =
        card.add(utterances.stream().map(Utterance::segments).toList(), found);
    List<Html> worst =
        mistakes.stream()
            .limit(MISTAKES)
            .map(m -> mistake(m.segment(), utterances.get(m.recording()), found.get(m.recording())))
            .toList();
    card.addTo(
        report,
        Blocks.figures(
            "phone error", Blocks.percent(errors.labelError()),
            "frame error", Blocks.percent(errors.frameError()),
            "utterances", utterances.size(),
            "phones", errors.labels(),
            "frames", errors.frames()),
        "Every 10 ms frame counts once, with the probability of its segment.",
        worst.isEmpty()
            ? worst
            : List.of(
                Blocks.note(
                    "The segments that were wrong the longest and the most confidently, in orange."),
                Html.of("<div class=beside>{}</div>", worst),
                Blocks.onlyFirst(worst.size(), mistakes.size(), "segments with a wrong frame")));
  }

  private static Html mistake(ScoredSegment wrong, Utterance utterance, List<ScoredSegment> found) {
    double from =
        Math.max(
            0,
            Math.min(middle(wrong) - SURROUNDINGS / 2, utterance.audio().seconds() - SURROUNDINGS));
    return Html.of(
        "<div style='flex-basis:460px'>{}{}</div>",
        Html.of(
            "<p><b>{}</b> at {} in {}</p>",
            Blocks.label(wrong.label()),
            Blocks.seconds(wrong.start()),
            Blocks.label(utterance.name())),
        new Spectrogram(utterance.audio(), from, from + SURROUNDINGS)
            .with(
                new Tier("result", found, s -> s.equals(wrong) ? Chart.ORANGE : Chart.BLUE),
                Tier.ofTruth(utterance.segments())));
  }
}
