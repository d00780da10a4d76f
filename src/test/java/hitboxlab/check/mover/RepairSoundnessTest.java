package hitboxlab.check.mover;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.Checks;
import hitboxlab.check.Choices;
import hitboxlab.check.Method;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.lang.syntax.Edit;
import hitboxlab.recording.Mover;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Each slip of one word is put into a right mover. A repair that is offered must give back that mover's every move. */
class RepairSoundnessTest {
    private static final Pattern WORD =
            Pattern.compile("\\.[xywh]\\b|\\bd[xy]\\b(?!,)| [-+<>] |[-+]=|\\b(player|wall)(?=\\.)");
    private static final Map<String, String> SLIPS = Map.ofEntries(
            Map.entry(".x", ".y"),
            Map.entry(".y", ".x"),
            Map.entry(".w", ".h"),
            Map.entry(".h", ".w"),
            Map.entry("dx", "dy"),
            Map.entry("dy", "dx"),
            Map.entry(" + ", " - "),
            Map.entry(" - ", " + "),
            Map.entry(" < ", " > "),
            Map.entry(" > ", " < "),
            Map.entry("+=", "-="),
            Map.entry("-=", "+="),
            Map.entry("player", "wall"),
            Map.entry("wall", "player"));

    @Test
    void aRepairMendsTheSlip() {
        String source = Method.BY_AXIS.source();
        Mover right = Checks.mover(source, Choices.NONE).course().orElseThrow().mover();
        List<MatchResult> words = WORD.matcher(source).results().toList();
        int repaired = 0;
        for (MatchResult word : words) {
            String slip = new Edit(word.start(), word.end(), SLIPS.get(word.group())).appliedTo(source);
            Optional<String> mended = Checks.mover(slip, Choices.NONE)
                    .repair()
                    .map(repair -> repair.edit().appliedTo(slip));
            if (mended.isPresent()) {
                repaired++;
                assertThat(endsOf(Checks.mover(mended.get(), Choices.NONE)
                                .course()
                                .orElseThrow()
                                .mover()))
                        .as(mended.get())
                        .isEqualTo(endsOf(right));
            }
        }
        assertThat(repaired).isGreaterThan(words.size() * 3 / 4);
    }

    /** Sizes, places and speeds that neither the course nor the repair search uses. */
    private static List<Rect> endsOf(Mover mover) {
        Random random = new Random(5);
        List<Rect> ends = new ArrayList<>();
        while (ends.size() < 300) {
            Rect wall = Rect.of(300, 500, 9 + random.nextInt(30), 9 + random.nextInt(30));
            Rect box = Rect.of(
                    270 + random.nextInt(70), 470 + random.nextInt(70), 9 + random.nextInt(20), 9 + random.nextInt(20));
            BigDecimal dx = BigDecimal.valueOf(random.nextInt(17) - 8);
            BigDecimal dy = BigDecimal.valueOf(random.nextInt(17) - 8);
            if (new Scene(box, wall).contact() == Contact.APART) {
                ends.add(mover.move(mover.start(box), dx, dy, List.of(wall))
                        .after()
                        .box());
            }
        }
        return ends;
    }
}
