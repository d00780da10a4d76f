package hitboxlab.check.mover;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.Checks;
import hitboxlab.check.Choices;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.recording.course.Obstacle;
import hitboxlab.recording.course.Trial;
import hitboxlab.recording.replay.FramePicture;
import hitboxlab.recording.replay.MoverListing;
import hitboxlab.recording.replay.Replay;
import hitboxlab.steps.Step;
import hitboxlab.text.Translator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class StepWordsTest {
    private static List<Step<FramePicture>> stepsOn(int line, String source, CodeLanguage language) {
        MoverListing listing = MoverListing.ofLearner(
                Checks.mover(source, Choices.NONE.in(language)).course().orElseThrow());
        Trial headOn = Trial.ALL.stream()
                .filter(trial -> trial.obstacle() == Obstacle.HEAD_ON)
                .findFirst()
                .orElseThrow();
        return Replay.of(listing, headOn, Optional.empty()).steps().stream()
                .limit(2)
                .flatMap(List::stream)
                .filter(step -> step.range().line() == line)
                .toList();
    }

    @Test
    void anEmptyListDoesNotHoldInPython() {
        assertThat(stepsOn(5, """
            import pygame
            def move(player, dx, dy, walls):
                player.x += dx
                hits = [w for w in walls if player.colliderect(w)]
                if hits:
                    player.x -= dx
                player.y += dy
            """, CodeLanguage.PYTHON))
                .extracting(step -> step.sentence().key())
                .containsExactly("replay.false", "replay.true");
    }

    @Test
    void untilShowsTheConditionAsItIsWritten() {
        assertThat(stepsOn(6, """
            function move(p, dx, dy, walls)
              p.x, p.y = p.x + dx, p.y + dy
              for _, w in ipairs(walls) do
                if hit(p, w) then
                  repeat p.x, p.y = p.x - dx / 4, p.y - dy / 4
                  until not hit(p, w)
                end
              end
            end
            function hit(a, b) return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.h and b.y < a.y + a.h end
            """, CodeLanguage.LUA))
                .extracting(step -> Translator.english().inFull(List.of(step.margin(), step.sentence())))
                .containsExactly("false The loop goes round again.", "true The loop ends here.");
    }
}
