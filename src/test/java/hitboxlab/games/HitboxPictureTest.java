package hitboxlab.games;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.games.crowd.CrowdGame;
import hitboxlab.games.model.GameRunner;
import hitboxlab.games.model.WatchedPair;
import hitboxlab.games.paint.GamePainter;
import hitboxlab.games.world.Pair;
import hitboxlab.geometry.Which;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Fonts;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.Theme;
import hitboxlab.text.Translator;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HitboxPictureTest {
    @ParameterizedTest
    @EnumSource(Which.class)
    void aWatchedBodysOutlineCoversItsHitboxAndNoMore(Which which) {
        GameRunner runner = new GameRunner(new CrowdGame());
        runner.heldBox().hold(0, 160, 160);
        runner.heldBox().hold(1, 1600, 800);
        runner.watch().alwaysWatchAPair();
        runner.watch().choose(new Pair(0, 1));
        Appearance appearance = new Appearance(Palette.of(Theme.LIGHT), Fonts.load(), Translator.english());
        BufferedImage image = new BufferedImage(800, 500, BufferedImage.TYPE_INT_RGB);
        Box area = new Box(0, 0, image.getWidth(), image.getHeight());

        GamePainter.paint(
                new Pen(image.createGraphics(), appearance), area, runner.game().painter(), runner.snapshot(), false);

        Rectangle outline = new Rectangle(-1, -1);
        for (int x = 0; x < image.getWidth(); x++) {
            for (int y = 0; y < image.getHeight(); y++) {
                if (image.getRGB(x, y) == appearance.colors().of(which).getRGB()) {
                    outline.add(new Rectangle(x, y, 1, 1));
                }
            }
        }
        WatchedPair watched = runner.snapshot().watched().orElseThrow();
        Box hitbox = GamePainter.view(area, runner.snapshot(), false)
                .box(watched.scene().get(which));
        assertThat(new long[] {outline.x, outline.y, outline.x + outline.width, outline.y + outline.height})
                .containsExactly(
                        Math.round(hitbox.x()),
                        Math.round(hitbox.y()),
                        Math.round(hitbox.right()),
                        Math.round(hitbox.bottom()));
    }
}
