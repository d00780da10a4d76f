package hitboxlab.ui.mycode;

import hitboxlab.app.Workbench;
import hitboxlab.diagnosis.Finding;
import hitboxlab.diagnosis.Mistake;
import hitboxlab.draw.Palette;
import hitboxlab.lab.Place;
import hitboxlab.listing.Fault;
import hitboxlab.listing.Trace;
import hitboxlab.text.Message;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;

/** What My Code's panel says under each tool. */
final class Reports {
    private Reports() {}

    static List<Message> of(Workbench bench) {
        return bench.tool() == Workbench.Tool.HUNT ? hunt(bench) : function(bench);
    }

    static Color color(Workbench bench, Palette colors) {
        if (bench.tool() == Workbench.Tool.HUNT) {
            return bench.hunt().isCaught() ? colors.overlapping() : colors.ink();
        }
        return bench.function()
                .finding()
                .filter(finding -> !bench.function().isBusy())
                .map(finding -> finding instanceof Finding.Passed ? colors.overlapping() : colors.error())
                .orElse(colors.ink());
    }

    private static List<Message> function(Workbench bench) {
        if (bench.function().isBusy() || bench.function().finding().isEmpty()) {
            return bench.function().isBusy()
                    ? List.of(Message.of("function.busy"))
                    : List.of(Message.of("function.invite"), Message.of("function.languages"));
        }
        List<Message> said = new ArrayList<>(bench.function().finding().get().sentences());
        bench.function().function().ifPresent(listing -> {
            said.add(
                    1,
                    Message.of(
                            "names.read",
                            listing.names().stream()
                                    .reduce((a, b) -> Message.of("names.and", a, b))
                                    .orElse(Message.of("verbatim", ""))));
            said.add(answer(bench));
        });
        return said;
    }

    private static List<Message> hunt(Workbench bench) {
        Mistake mistake = bench.hunt().mistake();
        int number = List.of(Mistake.values()).indexOf(mistake) + 1;
        if (bench.hunt().isCaught()) {
            return List.of(
                    Message.of("hunt.caught", number, Mistake.values().length),
                    mistake.explanation(),
                    mistake.fix(),
                    answer(bench));
        }
        return List.of(
                Message.of("hunt.title", number, Mistake.values().length),
                bench.hunt().isHinted() ? mistake.hint() : Message.of("hunt.task"),
                answer(bench));
    }

    private static Message answer(Workbench bench) {
        Place place = bench.lab().state().place();
        Trace trace = place.listing().answer(bench.lab().scene(), place.numbers());
        return trace.fault()
                .map(Fault::reason)
                .orElse(Message.of(
                        "function.here",
                        trace.hit(),
                        bench.lab().scene().contact().word()));
    }
}
