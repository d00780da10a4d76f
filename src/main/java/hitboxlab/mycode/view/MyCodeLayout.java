package hitboxlab.mycode.view;

import hitboxlab.mycode.model.MyCodeTools;
import hitboxlab.paint.Appearance;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.LayoutMode;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;

/**
 * Where a tool's cards go. The overview is what lies under the stage: the map, or how a paste was read. The settings
 * say how the code is read and run.
 */
record MyCodeLayout(
        MyCodeTools.Tool tool,
        JComponent code,
        JComponent stage,
        JComponent result,
        Supplier<JComponent> settings,
        Supplier<JComponent> plots,
        Supplier<JComponent> overview) {
    /** What the small layout needs, in unscaled pixels and with the tabs. */
    static final int SMALL_HEIGHT = 810;

    private static final String FILL = "[0:0, grow, fill]";

    JPanel arrange(Appearance appearance, LayoutMode mode) {
        return switch (mode) {
            case WIDE -> threeColumns(appearance);
            case MEDIUM -> measurementsBelow(appearance);
            case SMALL -> twoColumns(appearance);
            case PRESENTING -> presented(appearance);
        };
    }

    /** A bug is short, and so is what is said of it, which leaves more room for the stage and the plots. */
    private JPanel threeColumns(Appearance appearance) {
        String codeWidth = switch (tool) {
            case FUNCTION, MOVER -> "[500:40%, fill]";
            case HUNT -> "[420:31%, fill]";
            case ENGINES -> "[480!, fill]";
        };
        String overviewHeight = tool == MyCodeTools.Tool.ENGINES ? "[86!, fill]" : "[112:112:200, grow 6, fill]";
        String resultHeight = tool == MyCodeTools.Tool.HUNT ? "[170:170, grow 10, fill]" : "[270:270, grow 50, fill]";
        JPanel page = page(appearance, 8, codeWidth + FILL + "[330:25%, fill]", FILL);
        page.add(code);
        page.add(column(appearance, FILL + overviewHeight, stage, overview.get()));
        page.add(column(
                appearance,
                resultHeight + "[pref!, fill][200:200, grow 50, fill]",
                result,
                settings.get(),
                plots.get()));
        return page;
    }

    private JPanel measurementsBelow(Appearance appearance) {
        JPanel top = page(appearance, 0, "[500:52%, fill]" + FILL, FILL);
        top.add(code);
        top.add(stage);
        JPanel bottom = page(appearance, 0, FILL + "[320!, fill][300!, fill]", FILL);
        bottom.add(result);
        bottom.add(column(appearance, "[pref!, fill]" + FILL, settings.get(), overview.get()));
        bottom.add(plots.get());
        JPanel page = page(appearance, 8, FILL, FILL + "[248!, fill]");
        page.add(top, "wrap");
        page.add(bottom);
        return page;
    }

    private JPanel twoColumns(Appearance appearance) {
        JPanel page =
                page(appearance, 4, "[446:56%, fill]" + FILL, "[310:310, grow, fill][300:300, grow, fill][112!, fill]");
        page.add(code);
        page.add(result, "wrap");
        page.add(stage);
        page.add(plots.get(), "wrap");
        page.add(overview.get());
        page.add(settings.get());
        return page;
    }

    /** Only what fits at a size that a class can read. */
    private JPanel presented(Appearance appearance) {
        String resultWidth = switch (tool) {
            case FUNCTION, MOVER -> "[270:42%, fill]";
            case HUNT -> "[190:30%, fill]";
            case ENGINES -> "[316!, fill]";
        };
        JPanel page = page(appearance, 5, FILL + resultWidth, FILL + "[fill]");
        page.add(stage);
        page.add(result, "wrap");
        page.add(code, "span, w 0:0");
        return page;
    }

    private static JPanel page(Appearance appearance, int insets, String columns, String rows) {
        return Controls.panel(
                appearance.colors().page(),
                "fill, insets " + insets + ", gap " + (insets == 0 ? 8 : insets),
                columns,
                rows);
    }

    static JPanel column(Appearance appearance, String rows, JComponent... cards) {
        JPanel column = Controls.column(appearance, rows);
        Stream.of(cards).forEach(column::add);
        return column;
    }
}
