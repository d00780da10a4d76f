package hitboxlab.lab.view;

import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lab.paint.BoardPicture;
import hitboxlab.lab.paint.VerdictPainter;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.paint.Viewport;
import hitboxlab.state.Model;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.HitTest;
import hitboxlab.steps.Names;
import hitboxlab.text.Message;
import hitboxlab.widgets.Canvas;
import hitboxlab.widgets.Follow;
import hitboxlab.widgets.PaintedPanel;
import java.util.List;
import java.util.Optional;

/** The board for one pair in a run of frames. The stage is the caller's own picture, and the plots share its viewport. */
public final class FramesBoard extends BoardPanel {
    /** In pixels. The plots are at least so deep that the verdict fits between them, unless the board is very low. */
    private static final double LEAST_RIGHT = 192;

    private static final double LEAST_BELOW = 140;
    private static final double MOST_SHARE_BELOW = 0.28;
    private static final double LEAST_SHARE = 0.19;

    /** What the board shows. */
    public interface Frames {
        /** The pair in each frame. There is none while nothing is tested. */
        Optional<MoveHistory> moves();

        /** The test whose marks the plots show. */
        default HitTest test() {
            return HitTest.CENTER;
        }

        /** They are plain words by default, because code that moves things often has a velocity named vx. */
        default Names names() {
            return Names.plain();
        }

        /** The viewport that the stage is painted with, in an area of this size. It is asked for only while there are moves. */
        Viewport view(Box stage);

        void goTo(int move);

        /** A stage of a fixed shape takes only a part of its room, from the top left, and the plots get the rest. */
        default Box stageIn(Box room) {
            return room;
        }

        /** Paints under the verdict's comparisons. */
        default void note(Pen pen, Box area) {}
    }

    private final Frames frames;
    private final Canvas stage;

    private final PaintedPanel verdict;

    public FramesBoard(Appearance appearance, Model model, Canvas stage, Frames frames) {
        super(appearance);
        this.frames = frames;
        this.stage = stage;

        verdict = verdict(appearance, model, frames);
        add(stage, 0);
        add(verdict);
        Follow.model(model, this, this::refresh);
    }

    /** The corner, which can also stand alone where there is no room for plots. */
    public static PaintedPanel verdict(Appearance appearance, Model model, Frames frames) {
        return new PaintedPanel(
                appearance,
                "verdict",
                Message.of("verdict.name"),
                model,
                (pen, area) -> paintVerdict(pen, area, frames),
                () -> List.of(frames.moves()
                        .map(moves -> moves.scene().contact().word())
                        .orElse(Message.of("game.watch.none"))));
    }

    private static Marks marks(Frames frames) {
        return Marks.of(frames.test(), Highlight.nothing(frames.names())).with(Mark.PLOT);
    }

    @Override
    Optional<BoardPicture> shown() {
        Box area = Canvas.areaOf(stage);

        return frames.moves()
                .map(moves -> new BoardPicture(moves.scene(), moves, frames.view(area), marks(frames), pointedAt));
    }

    @Override
    void rewindTo(int move) {
        frames.goTo(move);
    }

    private static void paintVerdict(Pen pen, Box area, Frames frames) {
        frames.moves()
                .ifPresentOrElse(
                        moves -> frames.note(
                                pen, VerdictPainter.withoutItsSentence(pen, area, moves.scene(), marks(frames))),
                        () -> pen.paragraph(
                                pen.say("game.watch.none"),
                                area.grown(-10),
                                TextStyle.SMALL,
                                pen.colors().muted()));
    }

    @Override
    public void doLayout() {
        Box whole = Canvas.areaOf(this);
        double below = Math.min(Math.max(LEAST_BELOW, LEAST_SHARE * whole.height()), MOST_SHARE_BELOW * whole.height());
        Box room = whole.inset(0, 0, Math.max(LEAST_RIGHT, LEAST_SHARE * whole.width()), below);
        verdict.setBounds(place(stage, frames.stageIn(room)));
    }
}
