package io.github.recognitron.examples;

import io.github.recognitron.core.Job;
import io.github.recognitron.trees.cluster.ClusterTree;
import io.github.recognitron.trees.cluster.DistanceMatrix;
import io.github.recognitron.trees.cluster.QuartetSearch;
import io.github.recognitron.trees.cluster.TreeScorer;
import io.github.recognitron.trees.cluster.TreeScores;
import io.github.recognitron.trees.compression.CompressionDistance;
import io.github.recognitron.trees.compression.Document;
import io.github.recognitron.trees.compression.Recoding;
import io.github.recognitron.trees.drawing.ClusterDrawing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Groups two sentences in several languages by compression, and prints and draws the tree. */
public final class GroupTexts {
  static final Map<String, String> STORY =
      new TreeMap<>(
          Map.of(
              "Danish",
                  "Hunden sover i haven, og børnene leger med en rød bold foran huset. I morgen går vi til markedet for at købe brød og mælk.",
              "Norwegian",
                  "Hunden sover i hagen, og barna leker med en rød ball foran huset. I morgen går vi til markedet for å kjøpe brød og melk.",
              "Spanish",
                  "El perro duerme en el jardín y los niños juegan con una pelota roja delante de la casa. Mañana vamos al mercado para comprar pan y leche.",
              "Portuguese",
                  "O cão dorme no jardim e as crianças brincam com uma bola vermelha diante da casa. Amanhã vamos ao mercado para comprar pão e leite.",
              "Croatian",
                  "Pas spava u vrtu, a djeca se igraju crvenom loptom pred kućom. Sutra idemo na tržnicu kupiti kruh i mlijeko.",
              "Slovenian",
                  "Pes spi na vrtu, otroci pa se igrajo z rdečo žogo pred hišo. Jutri gremo na tržnico kupit kruh in mleko."));

  private GroupTexts() {}

  /** Runs the example. With an argument, saves the drawing under that name. */
  public static void main(String[] args) throws IOException {
    List<String> names = List.copyOf(STORY.keySet());
    List<String> texts = List.copyOf(STORY.values());
    Job job = Job.defaults();

    List<Document> documents = Recoding.FREQUENCY.apply(texts);
    var matrix = DistanceMatrix.of(names, documents, CompressionDistance.defaults(), job);
    ClusterTree tree = QuartetSearch.best().run(matrix, job).tree();
    TreeScores scores = TreeScorer.of(matrix, job).score(tree);
    String svg = ClusterDrawing.of(tree).toSvg();

    System.out.println(tree);
    System.out.printf(Locale.ROOT, "S(T) = %.2f%n", scores.s());
    if (args.length > 0) {
      Files.writeString(Path.of(args[0]), svg);
    }
  }
}
