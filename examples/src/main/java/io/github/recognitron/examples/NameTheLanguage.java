package io.github.recognitron.examples;

import io.github.recognitron.core.Example;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.TextRecognizer;
import java.util.ArrayList;
import java.util.List;

/** Learns six languages from one short text each, then names the language of other texts. */
public final class NameTheLanguage {
  private NameTheLanguage() {}

  /** Runs the example. */
  public static void main(String[] args) {
    List<Example<String>> examples = new ArrayList<>();
    GroupTexts.STORY.forEach((language, text) -> examples.add(Example.of(text, language)));

    TextRecognizer languages = Recognizers.texts().train(examples);
    var heard = languages.recognize("Los niños duermen en la casa con el perro.");
    System.out.println(heard.label().orElse("unknown"));

    var foreign = languages.recognize("犬は庭で寝ていて、子供たちは家の前で遊んでいる。");
    System.out.println(foreign.label().orElse("unknown"));
  }
}
