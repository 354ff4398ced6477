package io.github.recognitron.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.sdk.Recognition;
import io.github.recognitron.sdk.Recognizers;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BatchTest {
  @Test
  void anInputThatExhaustsMemoryCostsNoOther() throws IOException {
    var messages = new ByteArrayOutputStream();
    var console =
        new Console(InputStream.nullInputStream(), OutputStream.nullOutputStream(), messages);
    var request =
        new Request(
            console, new Output(console, false), Job.defaults(), new Products(), Optional.empty());
    var inputs =
        Stream.of("good", "huge", "crowded out")
            .map(name -> new Input<>(name, () -> name))
            .toList();
    var crowded = new AtomicBoolean(true);
    List<String> printed = new ArrayList<>();

    boolean allRead =
        new Batch<String, String>("work", inputs, request, (name, result) -> printed.add(result))
            .each(
                input -> {
                  if (input.equals("huge")
                      || (input.equals("crowded out") && crowded.getAndSet(false))) {
                    throw new OutOfMemoryError();
                  }
                  return input;
                });

    assertThat(allRead).isFalse();
    assertThat(printed).containsExactly("good", "crowded out");
    assertThat(messages.toString(UTF_8)).hasLineCount(1).contains("huge: out of memory");
  }

  @Test
  void aBadInputAmongThoseRecognisedTogetherKeepsItsPlace() throws IOException {
    var out = new ByteArrayOutputStream();
    var console = new Console(InputStream.nullInputStream(), out, OutputStream.nullOutputStream());
    var request =
        new Request(
            console, new Output(console, true), Job.defaults(), new Products(), Optional.empty());
    var model =
        Recognizers.symbols().train(List.of(Example.of("aab", "a"), Example.of("xxy", "x")));
    List<Input<String>> inputs =
        List.of(
            new Input<>("1", () -> "xxy"),
            Input.failed("2", new IOException("lost")),
            new Input<>("3", () -> "aab"),
            new Input<>("4", () -> "xy"));
    Batch.Printer<Recognition<?>> printer =
        (name, result) -> console.out().println(name + result.bestGuess());

    assertThat(new Batch<>("work", inputs, request, printer).together(model, 3)).isFalse();
    console.out().flush();
    assertThat(out.toString(UTF_8).lines())
        .containsExactly("1x", "{\"input\":\"2\",\"error\":\"lost\"}", "3a", "4x");
  }
}
