package hitboxlab.mover;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.code.bind.Choices;
import hitboxlab.mycode.check.MoveReport;
import hitboxlab.mycode.check.MoveVerifier;
import hitboxlab.text.Translator;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A repair must be code that runs, and must mend the slip. No repair is better than one that only fits the course. */
class MoverRepairTest {
    private static Optional<String> repaired(String source) {
        MoveReport report = MoveVerifier.check(source, Choices.NONE);
        assertThat(WrittenMoversTest.verdict(report)).isNotEqualTo("passed");
        return report.repair().map(repair -> repair.edit().appliedTo(source));
    }

    @Test
    void aNameFromAnotherFunctionIsNoRepair() {
        assertThat(repaired("""
            function overlaps(a, b) {
              return a.x < b.x + b.w && a.x + a.w > b.x && a.y < b.y + b.h && a.y + a.h > b.y;
            }
            function move(player, walls) {
              player.x += player.vx;
              for (const wall of walls) {
                if (overlaps(player, wall)) {
                  player.vx = 0;
                  player.x = player.vx > 0 ? wall.x - player.w : wall.x + wall.w;
                }
              }
              player.y += player.vy;
              for (const wall of walls) {
                if (overlaps(player, wall)) player.y = player.vy > 0 ? wall.y - player.h : wall.y + wall.h;
              }
            }""")).isEmpty();
    }

    @Test
    void aHelperIsRepairedWithItsOwnNames() {
        assertThat(repaired("""
            function move(player, dx, dy, walls) {
              player.x += dx;
              for (const wall of walls) if (overlaps(player, wall)) player.x -= dx;
              player.y += dy;
              for (const wall of walls) if (overlaps(player, wall)) player.y -= dy;
            }
            function overlaps(a, b) {
              return a.x < b.x + b.w && a.x + b.w > b.x && a.y < b.y + b.h && a.y + a.h > b.y;
            }"""))
                .hasValueSatisfying(source -> assertThat(source).contains("a.x + a.w > b.x"));
    }

    @Test
    void storingSomewhereThatIsNeverReadIsNoRepair() {
        assertThat(repaired("""
            function canGo(x, y, p, walls) {
              let free = true;
              for (const o of walls) {
                if (x < o.x + o.w && x + p.w > o.x && y < o.y + o.h && y + p.h > o.y) free = false;
                else free = true;
              }
              return free;
            }
            function move(p, dx, dy, walls) {
              if (canGo(p.x + dx, p.y, p, walls)) p.x += dx;
              if (canGo(p.x, p.y + dy, p, walls)) p.y += dy;
            }""")).isEmpty();
    }

    @Test
    void aRectThatWasOnlyNamedAgainIsCopied() {
        assertThat(repaired("""
            class Hero:
                def move(self, dx, dy, walls):
                    old = self.rect
                    self.rect.x += dx
                    for wall in walls:
                        if self.rect.colliderect(wall):
                            self.rect.x = old.x
                    self.rect.y += dy
                    for wall in walls:
                        if self.rect.colliderect(wall):
                            self.rect.y = old.y
            """))
                .hasValueSatisfying(source -> assertThat(source).contains("old = self.rect.copy()"));
    }

    @Test
    void aTestThatCountsTouchingIsNamedAndMadeStrictAsAWhole() {
        String source = """
            function hit(a, b) {
              return a.x <= b.x + b.w && a.x + a.w >= b.x && a.y <= b.y + b.h && a.y + a.h >= b.y;
            }
            function move(p, dx, dy, walls) {
              p.x += dx;
              for (const w of walls) if (dx != 0 && hit(p, w)) p.x = dx > 0 ? w.x - p.w : w.x + w.w;
              p.y += dy;
              for (const w of walls) if (dy != 0 && hit(p, w)) p.y = dy > 0 ? w.y - p.h : w.y + w.h;
            }""";
        assertThat(repaired(source)).contains(source.replace("<=", "<").replace(">=", ">"));
        assertThat(Translator.english()
                        .inFull(MoveVerifier.check(source, Choices.NONE).explanation()))
                .contains("Touching counts as a hit");
    }
}
