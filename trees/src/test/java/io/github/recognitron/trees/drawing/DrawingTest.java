package io.github.recognitron.trees.drawing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.recognitron.trees.cluster.ClusterTree;
import io.github.recognitron.trees.prosody.Melody;
import io.github.recognitron.trees.prosody.SentenceTrees;
import io.github.recognitron.trees.prosody.Stroke;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class DrawingTest {
  private static List<Element> texts(String svg) throws Exception {
    NodeList found =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)))
            .getElementsByTagName("text");
    return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i)).toList();
  }

  @Test
  void everyNameStaysTextOnALineOfItsOwn() throws Exception {
    ClusterTree tree =
        ClusterTree.parse("(('<script>':1,'a&b':2):1,(沖縄:1,('bell\u0007':0,עברית:3):1):1);");

    List<Element> texts = texts(ClusterDrawing.of(tree).toSvg());

    assertThat(texts)
        .map(Element::getTextContent)
        .containsExactly("<script>", "a&b", "沖縄", "bell\uFFFD", "עברית");
    for (int i = 1; i < texts.size(); i++) {
      assertThat(
              Double.parseDouble(texts.get(i).getAttribute("y"))
                  - Double.parseDouble(texts.get(i - 1).getAttribute("y")))
          .isGreaterThan(Double.parseDouble(texts.get(i).getAttribute("font-size")));
    }
  }

  @Test
  void showsGroupsAndAScale() throws Exception {
    ClusterDrawing drawing = ClusterDrawing.of(ClusterTree.parse("(a:1,b:10);"));

    List<Element> texts = texts(drawing.withLengths().withGroups(Map.of("a", "<g>")).toSvg());

    assertThat(texts.get(0).getTextContent()).startsWith("a").endsWith("<g>");
    assertThat(texts.get(2).getTextContent()).isEqualTo("2");
    assertThat(texts(ClusterDrawing.of(ClusterTree.parse("a;")).withLengths().toSvg())).hasSize(1);
    assertThatThrownBy(() -> ClusterDrawing.of(ClusterTree.parse("(a,b);")).withLengths())
        .hasMessageContaining("lacks branch lengths");
  }

  @Test
  void drawsSentencesWithAndWithoutAVoice() throws Exception {
    SentenceTrees trees = SentenceTrees.of(2);
    Melody voiced =
        Melody.of(new double[] {0, 2, Double.NaN}, 0.5, List.of(new Stroke(0, 1, -1, 3)), trees);
    Melody silent = Melody.of(new double[0], 0.01, List.of(), trees);

    assertThat(texts(MelodyDrawing.of(List.of("<a>", "b"), List.of(voiced, silent), "dB").toSvg()))
        .map(Element::getTextContent)
        .contains("<a>", "rise+0", "dB", "b (nothing voiced)");
  }
}
