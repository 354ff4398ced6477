package io.github.recognitron.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Segment;
import io.github.recognitron.core.table.Role;
import io.github.recognitron.core.time.SensorLog;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LogFilesTest extends Scratch {
  private final List<String> notes = new ArrayList<>();
  private final LogFiles reader = LogFiles.defaults().withNotes(notes::add);

  /** Rows whose cells are the given ones and then a measurement. */
  private static String log(String header, int rows, IntFunction<String> cells) {
    return IntStream.range(0, rows)
        .mapToObj(t -> cells.apply(t) + "," + (t * 7 % 5 - 0.5) + "\n")
        .collect(Collectors.joining("", header.isEmpty() ? "" : header + "\n", ""));
  }

  private SensorLog read(String text) throws IOException {
    return reader.read(write("log.csv", text));
  }

  private static String two(int number) {
    return (number < 10 ? "0" : "") + number;
  }

  private static Arguments clock(String header, double step, IntFunction<String> cells) {
    return Arguments.of(log(header, 40, cells), step);
  }

  static Stream<Arguments> clocks() {
    return Stream.of(
        clock("millis,x", 0.02, t -> "" + (60_000 + 20 * t)),
        clock("whatever,x", 0.02, t -> "" + (60_000 + 20 * t + t % 3)),
        clock("", 0.02, t -> "" + t / 50.0),
        clock("when,x", 0.02, t -> "" + (1_700_000_000_000L + 20L * t)),
        clock("when,x", 0.02, t -> "" + (1_700_000_000_000_000_000L + 20_000_000L * t)),
        clock("when,x", 0.02, t -> "1700000000." + two(2 * t)),
        clock("timestamp,x", 0.02, t -> "" + (1_500_000_000_000L + 20_000_000L * t)),
        clock("time_us,x", 0.001, t -> "" + 1000 * t),
        clock("T,x", 0.02, t -> "" + t / 50.0),
        clock("T_ms,x", 0.02, t -> "" + 20 * t),
        clock("sec,nanosec,x", 0.125, t -> (1_700_000_000 + t / 8) + "," + t % 8 * 125_000_000),
        clock("year,month,day,x", 86_400, t -> "2020,1," + t),
        clock("day,hour,x", 3600, t -> (1 + t / 24) + "," + t % 24),
        clock("time,x", 0.5, t -> "" + (43_845.4 + t * 0.5 / 86_400)),
        clock("time,x", 0.02, t -> "" + (43_845.4 + t / 50.0)),
        clock("T [min],x", 60, t -> "" + t),
        clock("time,x\nms,g", 0.001, t -> "" + t),
        clock("epoch (ms),elapsed (s),x", 0.02, t -> 20 * t + "," + t / 50.0),
        clock("index,when,again,x", 0.02, t -> t + "," + (9000 + 20 * t) + "," + t / 50.0),
        clock("at(txt),timestamp(s),x", 0.02, t -> "2020-01-01 10:00:" + two(t) + "," + t / 50.0),
        clock("Date/Time,x", 1, t -> "2020-01-01 10:00:" + two(t)),
        clock("a,x", 0.02, t -> "2020-01-01T10:00:00." + two(2 * t) + "0+01:00"),
        clock("a,x", 1, t -> t < 20 ? "23:59:" + (40 + t) : "00:00:" + two(t - 20)),
        clock("Date,Time,x", 60, t -> "3 Jan 2020,1:" + two(t) + " PM"),
        clock("a,x", 86_400, t -> (t < 31 ? "1/" + (t + 1) : "2/" + (t - 30)) + "/2020"),
        clock("a,x", 86_400, t -> (t < 31 ? (t + 1) + ".1" : (t - 30) + ".2") + ".2020"),
        clock("a,x", 0.125, t -> "2020-01-01 10:00:" + two((t + 3) / 8)),
        clock(";Title, logger\n;Version, 1, a, b, c\n;Headers, time,x", 0.02, t -> "" + t / 50.0),
        clock("# made by,a,logger\n# time,x", 0.02, t -> "" + t / 50.0));
  }

  @ParameterizedTest
  @MethodSource("clocks")
  void aClockIsKnownByItsValuesAndReadInSeconds(String text, double step) throws IOException {
    SensorLog log = read(text);
    assertThat(log.channels()).isOne();
    assertThat(log.values()[0]).hasSize(40).startsWith(-0.5, 1.5);
    assertThat(log.seconds(39)).isCloseTo(39 * step, within(step / 100));
    assertThat(log.rate() * step).isCloseTo(1, within(0.01));
  }

  @Test
  void theAccountSaysWhatWasTakenAndWhy() throws IOException {
    SensorLog log =
        read(log("t,elapsed (s),id,note,x", 20, t -> 20 * t + "," + t / 50.0 + ",7,ok"));
    assertThat(log.format().describe())
        .isEqualTo(
            "clock: 't' (taken to be in milliseconds); channels: 'x'; left out: 'elapsed (s)' (a"
                + " second clock), 'id' (an id or a note), 'note' (not numbers); 50 rows a second");
  }

  @Test
  void aMeasurementIsNeverDroppedForItsNameOrForRising() throws IOException {
    String header = "time,T (°C),step,Id,target,distance,x";
    IntFunction<String> cells =
        t -> t + "," + (20 + t / 10.0) + "," + t % 2 + ",0." + t % 7 + ",1." + t % 3 + "," + t * t;
    assertThat(read(log(header, 20, cells)).format().channels())
        .containsExactly("T (°C)", "step", "Id", "target", "distance", "x");
  }

  @Test
  void aMeasurementThatRisesSteadilyIsNoClockIfItsNameSaysWhatItIs() throws IOException {
    IntFunction<String> warming = t -> "" + (20 + t / 10.0);
    assertThat(
            read(log("time,T,Ax,x", 20, t -> t + "," + warming.apply(t) + "," + (800 + t)))
                .format()
                .channels())
        .containsExactly("T", "Ax", "x");
    assertThat(read(log("temp,x", 20, warming)).format().channels()).containsExactly("temp", "x");
    assertThat(read(log("T,x", 20, t -> "" + (20 + Math.sqrt(t)))).format().channels())
        .containsExactly("T", "x");
  }

  @Test
  void everyChoiceCanBeOverridden() throws IOException {
    Path file = write("log.csv", log("millis,other,y,x", 20, t -> 20 * t + "," + t * t + ",1"));
    ColumnChoices choices =
        ColumnChoices.NONE
            .keeping(List.of("millis"))
            .with(Role.CLOCK, "2")
            .with(Role.LEFT_OUT, "y");
    SensorLog log = reader.withChoices(choices).withClockUnit("min").read(file);
    assertThat(log.format().channels()).containsExactly("millis", "x");
    assertThat(log.seconds(3)).isEqualTo(540);
    assertThat(reader.withRate(4).read(write("bare.csv", "1\n0\n1\n")).seconds(2)).isEqualTo(0.5);
  }

  @Test
  void laterLogsFollowTheAccount() throws IOException {
    LogFiles later = reader.following(read(log("t,y,x", 20, t -> 2 * t + "," + t % 3)).format());
    SensorLog log = later.read(write("b.csv", log("X,extra,t,y", 20, t -> t + ",0.5," + 4000 * t)));
    assertThat(log.values()[1]).startsWith(0, 1, 2);
    assertThat(log.rate()).isEqualTo(250);
    assertThat(notes).singleElement().asString().contains("'extra', not used");
    assertRefused(() -> later.read(write("c.csv", "t,x,z\n0,1,2\n")), "lacks the channels 'y'");
    assertRefused(
        () -> later.read(write("d.csv", "t (h),x,y\n0,1,2\n1,1,2\n")), "is the clock's unit right");
  }

  @Test
  void whatALoggerLeavesWhenItLosesPowerIsMendedWithANote() throws IOException {
    String run = log("time (s),y,x", 12, t -> 100 * t + ",1");
    assertThat(read(run + "1200,0.3").rows()).isEqualTo(12);
    assertThat(read(run + "1200,0.3,-").rows()).isEqualTo(12);
    assertThat(notes).hasSize(2).allMatch(note -> note.contains("log.csv:14: the last row is cut"));
    assertRefused(() -> read(run + "1200,0\0\0\0"), "zero bytes");
    assertRefused(() -> read(run + "1200,0.3\n1300,1,2\n"), "log.csv:14", "expected 3 cells");

    String half = log("time (s),x", 40, t -> "" + t);
    assertThat(read(half + "# restarted\n" + half).seconds(79)).isEqualTo(79);
    assertThat(notes.get(2)).contains("the clock goes back");
    assertRefused(() -> read(log("time,x", 9, t -> "" + (99 - t))), "runs backwards");
  }

  @Test
  void labelsBecomeSegmentsThatStopAtPauses() throws IOException {
    String rows = "0,1,a\n1,2,a\n2,1,\n3,2\n4,1,b\n5,2,b\n900,1,b\n901,2,a\n";
    SensorLog log = reader.labelled(write("log.csv", "time (s),x,label\n" + rows)).get(0);
    assertThat(log.segments())
        .containsExactly(
            new Segment(0, 2, "a"),
            new Segment(4, 6, "b"),
            new Segment(900, 901, "b"),
            new Segment(901, 902, "a"));
    assertRefused(() -> reader.labelled(write("b.csv", "x,label\n1,a\n0,a\n")), "no clock");
    assertRefused(() -> reader.labelled(write("c.csv", "time,x\n0,1\n1,0\n")), "'label'");
  }

  @Test
  void aLiveFeedGivesItsRowsBeforeItEndsAndOutlivesABadOne() throws IOException {
    String text = log("time,x", 40, t -> t == 35 ? "noise" : "" + t / 50.0);
    InputStream neverEnds =
        new InputStream() {
          @Override
          public int read() {
            throw new AssertionError("it waited for rows that had not been sent");
          }

          @Override
          public int read(byte[] into, int offset, int length) {
            return read();
          }
        };
    List<Double> times = new ArrayList<>();
    try (LogReader feed =
        reader.open(
            new SequenceInputStream(new ByteArrayInputStream(text.getBytes(UTF_8)), neverEnds),
            "feed")) {
      while (times.size() < 38) {
        feed.read((seconds, values) -> times.add(seconds));
      }
    }
    assertThat(times).endsWith(0.68, 0.72, 0.74, 0.76);
    assertThat(notes).singleElement().asString().contains("feed:37", "left out");
  }
}
