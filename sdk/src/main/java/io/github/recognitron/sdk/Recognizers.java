package io.github.recognitron.sdk;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.MaskedPicture;
import io.github.recognitron.core.Picture;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.Utterance;
import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.core.codec.ModelFileException;
import io.github.recognitron.core.table.Schema;
import io.github.recognitron.core.table.TableRow;
import io.github.recognitron.core.time.SensorLog;
import io.github.recognitron.grammars.Symbols;
import io.github.recognitron.trees.compression.Document;
import java.io.IOException;
import java.nio.file.Path;

/** Where to start: a trainer for each ready-made recogniser, and a way to load a saved one. */
public final class Recognizers {
  private Recognizers() {}

  /** Learns to label rows of numbers, whose columns may be on any scale. NaN is an empty cell. */
  public static ClassifierTrainer<double[], float[], VectorRecognizer> vectors() {
    return ClassifierTrainer.preset(VectorRecognizer::train);
  }

  /** Learns to label rows of numbers, words and dates that are held as the schema says. */
  public static ClassifierTrainer<double[], float[], VectorRecognizer> vectors(Schema schema) {
    return ClassifierTrainer.preset(
        (examples, pipeline, job) -> VectorRecognizer.train(schema, examples, pipeline, job));
  }

  /** Learns to label rows of named numbers, words, booleans and dates, which may be empty. */
  public static Trainer<Example<TableRow>, VectorRecognizer> tables() {
    return VectorRecognizer::trainOnRows;
  }

  /** Learns spoken words, or other short sounds, from one or more takes of each. */
  public static ClassifierTrainer<Audio, Sequence, WordRecognizer> words() {
    return ClassifierTrainer.preset(WordRecognizer::train);
  }

  /** Learns to cut continuous speech into timed phones. */
  public static Trainer<Utterance, PhonemeRecognizer> phonemes() {
    return PhonemeRecognizer::train;
  }

  /** Learns to label time series, each a row of values for every channel, with NaN for gaps. */
  public static ClassifierTrainer<double[][], Sequence, SeriesRecognizer> series() {
    return ClassifierTrainer.preset(SeriesRecognizer::train);
  }

  /** Learns to label whole pictures, grey or colour and of any size, from one example or many. */
  public static ClassifierTrainer<Picture, float[], ImageRecognizer> images() {
    return ClassifierTrainer.preset(ImageRecognizer::train);
  }

  /** Learns to cut sensor logs into timed activities, from logs with labelled stretches. */
  public static Trainer<SensorLog, ActivityRecognizer> activities() {
    return ActivityRecognizer::train;
  }

  /** Learns to label every pixel of a picture from masks, which may be partly labelled. */
  public static Trainer<MaskedPicture, PixelRecognizer> pixels() {
    return PixelTraining::train;
  }

  /** Learns to label strings of equal or unequal length, read a character at a time. */
  public static ClassifierTrainer<String, Symbols, SymbolRecognizer> symbols() {
    return symbols(SymbolRecognizer.Unit.CHARACTER);
  }

  /** Learns to label strings of characters or of words. */
  public static ClassifierTrainer<String, Symbols, SymbolRecognizer> symbols(
      SymbolRecognizer.Unit unit) {
    return ClassifierTrainer.preset(
        (examples, pipeline, job) -> SymbolRecognizer.train(unit, examples, pipeline, job));
  }

  /** Learns to tell texts apart: their language, topic, author or species. */
  public static ClassifierTrainer<String, Document, TextRecognizer> texts() {
    return ClassifierTrainer.preset(TextRecognizer::train);
  }

  /**
   * Loads a saved recogniser.
   *
   * @throws ModelFileException if the file is not a whole model of that type
   */
  public static <M extends Recognizer<?, ?>> M load(Path file, Class<M> type) throws IOException {
    return ModelFile.load(file, type);
  }
}
