package hitboxlab.check.mover;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.Checks;
import hitboxlab.check.Choices;
import hitboxlab.check.Report;
import hitboxlab.text.Translator;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A repair must be code that runs, and must mend the slip. No repair is better than one that only fits the course. */
class MoverRepairTest {
    private static final String SPRITE = """
        import pygame
        class Player(pygame.sprite.Sprite):
            def __init__(self, x, y, w, h):
                self.rect = pygame.Rect(x, y, w, h)
                self.x = x
                self.w, self.h = w, h
            def move(self, dx, dy, walls):
                self.rect.x += dx
                if pygame.sprite.spritecollide(self, walls, False):
                    self.rect.x -= dx
                self.rect.y += dy
                if pygame.sprite.spritecollideany(self, walls):
                    self.rect.y -= dy
        """;

    private static final String STOPS_EACH_AXIS = """
            function hit(a, b) {
              return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
            }
            function move(p, walls) {
              p.x += p.vx;
              for (const w of walls) if (hit(p, w)) { p.x -= p.vx; p.vx = 0; }
              p.y += p.vy;
              for (const w of walls) if (hit(p, w)) { p.y -= p.vy; p.vy = 0; }
            }""";

    private static Optional<String> repaired(String source) {
        Report report = Checks.mover(source, Choices.NONE);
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
                        .inFull(Checks.mover(source, Choices.NONE).finding().sentences()))
                .contains("Touching counts as a hit");
    }

    @Test
    void aVectorThatWasOnlyNamedAgainIsCopied() {
        assertThat(repaired("""
            class Player {
              constructor() { this.pos = createVector(0, 0); }
              hit(walls) {
                return walls.some(o => this.pos.x < o.x + o.w && this.pos.x + this.w > o.x && this.pos.y < o.y + o.h && this.pos.y + this.h > o.y);
              }
              move(dx, dy, walls) {
                const old = this.pos;
                this.pos.x += dx;
                if (this.hit(walls)) this.pos.x = old.x;
                this.pos.y += dy;
                if (this.hit(walls)) this.pos.y = old.y;
              }
            }"""))
                .hasValueSatisfying(source -> assertThat(source).contains("old = this.pos.copy();"));
    }

    @Test
    void halvingAVelocityIsNoRepair() {
        assertThat(repaired("""
            import pygame
            def move(p, dx, dy, walls):
                if pygame.Rect(p.x + dx, p.y, p.w, p.h).collidelist(walls) == -1:
                    p.x += dx
                if pygame.Rect(p.x + dx, p.y + dy, p.w, p.h).collidelist(walls) == -1:
                    p.y += dy
            """))
                .hasValueSatisfying(source -> assertThat(source).contains("Rect(p.x, p.y + dy"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        walls, False | walls, True
        self.x = x   | self.x = y
        = w, h       | = w, w
        """)
    void aSlipThatTheCourseCannotShowIsStillFoundAndRepaired(String right, String wrong) {
        assertThat(repaired(SPRITE.replace(right, wrong))).contains(SPRITE);
    }

    @Test
    void sizesThatAConstructorSwapsAreNamedAndOtherwiseItIsSaidNotToRun() {
        assertThat(WrittenMoversTest.verdict(
                        Checks.mover(SPRITE.replace("Rect(x, y, w, h)", "Rect(x, y, h, w)"), Choices.NONE)))
                .contains("\"h\" where \"w\" belongs");
        assertThat(Translator.english()
                        .inFull(Checks.mover(SPRITE, Choices.NONE).assumptions()))
                .contains("constructor was not run");
    }

    @Test
    void touchingThatIsMissedIsNotSaidToBeAHit() {
        String source = """
            function move(p, dx, dy, walls) {
              for (const w of walls) {
                if (p.y >= w.y + w.h || p.y + p.h <= w.y) continue;
                if (p.x + p.w < w.x && p.x + p.w + dx > w.x) dx = w.x - p.x - p.w;
                if (p.x >= w.x + w.w && p.x + dx < w.x + w.w) dx = w.x + w.w - p.x;
              }
              p.x += dx;
              for (const w of walls) {
                if (p.x >= w.x + w.w || p.x + p.w <= w.x) continue;
                if (p.y + p.h <= w.y && p.y + p.h + dy > w.y) dy = w.y - p.y - p.h;
                if (p.y >= w.y + w.h && p.y + dy < w.y + w.h) dy = w.y + w.h - p.y;
              }
              p.y += dy;
            }""";
        assertThat(repaired(source)).contains(source.replace("p.w < w.x", "p.w <= w.x"));
        assertThat(Translator.english()
                        .inFull(Checks.mover(source, Choices.NONE).finding().sentences()))
                .doesNotContain("Touching");
    }

    @Test
    void stoppingTheOtherAxisIsRepairedAlthoughLeavingItOutWouldPassToo() {
        assertThat(repaired(STOPS_EACH_AXIS.replace("p.vx = 0", "p.vy = 0"))).contains(STOPS_EACH_AXIS);
    }

    @Test
    void ofTwoRepairsTheOneThatLeavesNoMarginIsOffered() {
        String source = """
            function resolve(p, wall) {
              const dx = p.centerX - wall.centerX, dy = p.centerY - wall.centerY;
              const ox = (p.w + wall.w) / 2 - Math.abs(dx);
              const oy = (p.h + wall.h) / 2 - Math.abs(dy);
              if (ox <= 0 || oy <= 0) return;
              if (ox < oy) p.x += dx > 0 ? ox : -ox;
              else p.y += dy > 0 ? oy : -oy;
            }""";
        String slip = source.replace("(p.h + wall.h)", "p.h + wall.h");
        assertThat(repaired(slip)).contains(slip.replace("p.h + wall.h", "p.h / 2 + wall.h"));
        assertThat(Translator.english()
                        .inFull(Checks.mover(slip, Choices.NONE).finding().sentences()))
                .doesNotContain("Touching");
    }

    @Test
    void stoppingOneAxisTwiceIsNoRepair() {
        assertThat(repaired(STOPS_EACH_AXIS.replace("p.y -= p.vy; p.vy = 0;", "p.vy = 0; p.y -= p.vy;")))
                .isEmpty();
    }
}
