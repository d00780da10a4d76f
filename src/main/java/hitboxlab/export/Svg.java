package hitboxlab.export;

import java.awt.Dimension;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.apache.batik.svggen.SVGGraphics2D;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** A figure as shapes and text. Batik is loaded only when this class is. */
final class Svg {
    private Svg() {}

    static String inline(Figure figure, String idPrefix) {
        String file = new String(of(figure), StandardCharsets.UTF_8);
        return file.substring(file.indexOf("<svg"))
                .replaceAll("(<[^<>]*? id=\"|=\"url\\(#)", "$1" + idPrefix + "-")
                .replaceAll("<!--[^<>]*-->", "");
    }

    static byte[] of(Figure figure) {
        try {
            SVGGraphics2D g = new SVGGraphics2D(DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument());
            g.setSVGCanvasSize(new Dimension(figure.width(), figure.height()));
            figure.paint(g);
            Element root = g.getRoot();
            root.setAttribute("viewBox", "0 0 " + figure.width() + " " + figure.height());
            NodeList all = root.getElementsByTagName("*");
            for (int i = 0; all.item(i) != null; i++) {
                nameFallbackFonts((Element) all.item(i));
            }
            nameFallbackFonts(root);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            TransformerFactory.newDefaultInstance()
                    .newTransformer()
                    .transform(new DOMSource(root), new StreamResult(bytes));
            return bytes.toByteArray();
        } catch (ParserConfigurationException | TransformerException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Whoever opens the file may not have the bundled fonts. */
    private static void nameFallbackFonts(Element element) {
        String family = element.getAttribute("font-family");
        if (family.contains("Semi")) {
            element.setAttribute("font-family", "Inter, Arial, sans-serif");
            element.setAttribute("font-weight", "600");
        } else if (!family.isEmpty()) {
            element.setAttribute(
                    "font-family", family + (family.contains("Mono") ? ", monospace" : ", Arial, sans-serif"));
            element.setAttribute(
                    "font-weight",
                    family.contains("Inter") || family.contains("Mono") || !element.hasAttribute("font-weight")
                            ? "normal"
                            : element.getAttribute("font-weight"));
        }
    }
}
