package hitboxlab.mycode.view;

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
        JComponent code,
        JComponent stage,
        JComponent result,
        Supplier<JComponent> settings,
        Supplier<JComponent> plots,
        Supplier<JComponent> overview) {
    /** What the small layout needs, in unscaled pixels and with the tabs. */
    static final int SMALL_HEIGHT = 850;

    private static final String FILL = "[0:0, grow, fill]";

    JPanel arrange(Appearance appearance, LayoutMode mode) {
        return switch (mode) {
            case WIDE -> threeColumns(appearance);
            case MEDIUM -> measurementsBelow(appearance);
            case SMALL -> twoColumns(appearance);
            case PRESENTING -> presented(appearance);
        };
    }

    private JPanel threeColumns(Appearance appearance) {
        JPanel page = page(appearance, 8, "[500:40%, fill]" + FILL + "[330:25%, fill]", FILL);
        page.add(code);
        page.add(column(appearance, FILL + "[112:112:200, grow 6, fill]", stage, overview.get()));
        page.add(column(
                appearance,
                "[280:280, grow 60, fill][pref!, fill][200:200, grow 40, fill]",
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
                page(appearance, 4, "[446:56%, fill]" + FILL, "[350:350, grow, fill][300:300, grow, fill][112!, fill]");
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
        JPanel page = page(appearance, 5, FILL + "[316!, fill]", FILL + "[pref:pref:162, fill]");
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
