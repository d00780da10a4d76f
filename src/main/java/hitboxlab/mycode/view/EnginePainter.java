package hitboxlab.mycode.view;

import hitboxlab.geometry.Scene;
import hitboxlab.mycode.model.Engine;
import hitboxlab.paint.Box;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Each engine's answer for the scene and, where that is not the exact center test's, why. */
public final class EnginePainter {
    private static final int ROWS = Engine.values().length + 2;

    private EnginePainter() {}

    public static void paint(Pen pen, Box area, Scene scene) {
        Palette colors = pen.colors();
        double pitch = Math.min(26, area.height() / ROWS);
        double answers = area.x()
                + 14
                + Stream.of(Engine.values())
                        .mapToDouble(engine -> pen.width(pen.say(engine.title()), TextStyle.SMALL))
                        .max()
                        .orElse(0);
        double y = area.y() + pitch / 2;
        for (boolean called : new boolean[] {true, false}) {
            pen.text(
                    pen.say(called ? "engine.called" : "engine.modelled"),
                    area.x() + 6,
                    y,
                    TextStyle.SMALL_STRONG,
                    colors.ink());
            y += pitch;
            for (Engine engine : Engine.values()) {
                if (engine.isCalled() == called) {
                    Optional<Message> why = engine.departure(scene);
                    if (why.isPresent()) {
                        pen.fill(
                                new Box(area.x() + 2, y - pitch / 2, area.width() - 4, pitch - 1),
                                colors.tint(colors.error()));
                        pen.text(pen.say(why.get()), answers + 42, y, TextStyle.SMALL, colors.error());
                    }
                    Optional<Boolean> answer = engine.answer(scene);
                    pen.text(pen.say(engine.title()), area.x() + 6, y, TextStyle.SMALL, colors.ink());
                    pen.text(
                            answer.map(String::valueOf).orElse("-"),
                            answers,
                            y,
                            TextStyle.CODE,
                            why.isPresent()
                                    ? colors.error()
                                    : answer.orElse(false) ? colors.overlapping() : colors.ink());
                    y += pitch;
                }
            }
        }
    }

    public static List<Message> description(Scene scene) {
        return Stream.of(Engine.values())
                .map(engine -> Message.of(
                        "engine.description",
                        engine.title(),
                        engine.answer(scene).map(String::valueOf).orElse("-"),
                        engine.departure(scene).<Object>map(why -> why).orElse("")))
                .toList();
    }
}
