package hitboxlab.check.mover;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.Checks;
import hitboxlab.check.Checker;
import hitboxlab.check.Choices;
import hitboxlab.check.Request;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Roles come from the places of the parameters, and nothing but the mover is ever judged. */
class SignatureTest {
    private static final String HIT = """
            function hit(a, b) {
              return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
            }
            """;
    private static final String BODY = """
              p.x += dx;
              for (const wall of walls) if (hit(p, wall)) p.x = dx > 0 ? wall.x - p.w : wall.x + wall.w;
              p.y += dy;
              for (const wall of walls) if (hit(p, wall)) p.y = dy > 0 ? wall.y - p.h : wall.y + wall.h;
            }
            """;
    private static final String MOVER = HIT + "function move(p, dx, dy, walls) {\n" + BODY;

    private static String verdict(String source) {
        return WrittenMoversTest.verdict(Checks.mover(source, Choices.NONE));
    }

    @ParameterizedTest
    @CsvSource({
        "p, target",
        "p, wall2",
        "dx, mx",
        "dx, gravity",
        "dy, left",
        "walls, keys",
        "wall, player",
        "move, draw"
    })
    void renamingChangesNothing(String name, String other) {
        UnaryOperator<String> renamed = source -> source.replaceAll("\\b" + name + "\\b", other);
        assertThat(verdict(renamed.apply(MOVER))).isEqualTo("passed");
        assertThat(verdict(renamed.apply(MOVER.replace("wall.y - p.h", "wall.y - p.w"))))
                .isEqualTo("jump");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "function move(p, walls, dx, dy) {",
                "function move(p, dx, dy, walls, dt) { dx *= dt; dy *= dt;",
                "function move(p, dx, dy, walls, share = 0) { dx += share;",
                "function move(p, v, walls) { const dx = v.x, dy = v.y;",
                "function move(p, walls) { const dx = p.vx, dy = p.vy;",
                "function move(p, dt, walls) { const dx = p.velocity.x * dt, dy = p.velocity.y * dt;"
            })
    void eachShapeIsCalledAsItIsWritten(String head) {
        assertThat(verdict(HIT + head + BODY)).isEqualTo("passed");
    }

    @Test
    void aMethodMayKeepItsWallsInAField() {
        assertThat(verdict(HIT + "class Hero { go(dx, dy) { const p = this, walls = this.rocks;" + BODY + "}"))
                .isEqualTo("passed");
    }

    @Test
    void globalsAreDeclined() {
        assertThat(verdict(HIT + "function move(dx, dy) {" + BODY)).contains("\"move\" cannot be called");
    }

    @Test
    void gravityThatIsAddedAfterTheMoveIsDeclinedToo() {
        String body = BODY.replace("}", "p.vy += 0.5; }");
        assertThat(verdict(HIT + "function move(p, walls) { const dx = p.vx, dy = p.vy;" + body))
                .contains("just as asked");
    }

    @Test
    void aHelperIsNotJudgedInPlaceOfACallerThatUsesItOnceForEachAxis() {
        String source =
                MOVER + "function update() { move(hero, hero.speed, 0, rocks); move(hero, 0, hero.fall, rocks); }";
        assertThat(verdict(source)).contains("\"update\" cannot be called");
        assertThat(verdict(MOVER + "function both(p, dx, dy, walls) { move(p, dx, 0, walls); }"))
                .isEqualTo("blocked");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "function push(a, b) { return [b.x - a.x - a.w, b.y + b.h - a.y]; }",
                "function canGo(p, dx, dy, walls) { return !walls.some(w => hit({...p, x: p.x + dx, y: p.y + dy}, w)); }",
                "function draw(p, dx, dy, walls) { for (const w of walls) ctx.fillRect(w.x - dx, w.y - dy, w.w, w.h); }",
                "function follow(p, target) { p.x = target.x; p.y = target.y; }",
                "function copy(a, b) { a.x = b.x; a.y = b.y; a.w = b.w; a.h = b.h; }",
                "function respawn(p, enemy) { if (hit(p, enemy)) { p.x = 0; p.y = 0; } }",
                "function note(a, b) { a.right = a.x + a.w; a.bottom = a.y + a.h; b.right = b.x + b.w; b.bottom = b.y + b.h; }"
            })
    void aFunctionThatAsksDrawsOrCopiesIsNoMover(String other) {
        assertThat(Checker.subjectOf(HIT + other, Choices.NONE)).isEqualTo(Request.Subject.FUNCTION);
        assertThat(verdict(MOVER + other)).isEqualTo("passed");
    }

    @Test
    void aFieldMayBeChosenByItsName() {
        String source = HIT + """
                function along(p, axis, d, walls) { p[axis] += d; if (walls.some(w => hit(p, w))) p[axis] += d; }
                function move(p, dx, dy, walls) { along(p, "x", dx, walls); along(p, "y", dy, walls); }
                """;
        assertThat(Checker.subjectOf(source, Choices.NONE)).isEqualTo(Request.Subject.MOVER);
        assertThat(verdict(source)).isEqualTo("through");
    }

    @Test
    void aWallMayBeUnpackedIntoItsNumbers() {
        assertThat(verdict("""
                def hit(x, y, w, h, wall):
                    wx, wy, ww, wh = wall
                    return x < wx + ww and wx < x + w and y < wy + wh and wy < y + h
                def move(x, y, w, h, dx, dy, walls):
                    if not any(hit(x + dx, y, w, h, wall) for wall in walls):
                        x += dx
                    return x, y + dy
                """)).isEqualTo("through");
    }

    @ParameterizedTest
    @ValueSource(strings = {"console.log('hit');", "console.log(p.x + dx);"})
    void aMoverThatOnlyPrintsSoFarIsNotPassedForItsHelper(String print) {
        String source = HIT + "function move(p, dx, dy, walls) { for (const w of walls) if (hit(p, w)) " + print + " }";
        assertThat(Checker.subjectOf(source, Choices.NONE)).isEqualTo(Request.Subject.MOVER);
        assertThat(verdict(source)).isNotEqualTo("passed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
                class Box {
                  constructor(x, y, w, h) { this.x = x; this.y = y; this.w = w; this.h = h; }
                  get bottom() { return this.y + this.h; }
                  set bottom(v) { this.y = v - this.h; }
                }
                function move(p, dx, dy, walls) {
                  p.x += dx;
                  for (const w of walls) if (hit(p, w)) p.x = dx > 0 ? w.x - p.w : w.x + w.w;
                  p.y += dy;
                  for (const w of walls) if (hit(p, w)) { if (dy > 0) p.bottom = w.y; else p.y = w.bottom; }
                }
                """ + HIT, """
                public class Box {
                  public float X, Y, W, H;
                  public float Bottom { get { return Y + H; } set { Y = value - H; } }
                  public bool Hits(Box o) => X < o.X + o.W && X + W > o.X && Y < o.Bottom && Bottom > o.Y;
                }
                public class Game {
                  public void Move(Box p, float dx, float dy, List<Box> walls) {
                    p.X += dx;
                    foreach (var w in walls) if (p.Hits(w)) p.X = dx > 0 ? w.X - p.W : w.X + w.W;
                    p.Y += dy;
                    foreach (var w in walls) if (p.Hits(w)) { if (dy > 0) p.Bottom = w.Y; else p.Y = w.Bottom; }
                  }
                }
                """})
    void aPastedSetterRuns(String source) {
        assertThat(verdict(source)).isEqualTo("passed");
    }

    @Test
    void twoCornersAreNotFailedAsACornerAndASize() {
        assertThat(verdict("""
                def push(l, t, r, b, left, top, right, bottom):
                    if r > left and l < right and b > top and t < bottom:
                        return l - (r - left), t
                    return l, t
                """)).contains("order of the numbers");
    }
}
