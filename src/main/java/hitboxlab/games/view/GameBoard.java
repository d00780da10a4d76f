package hitboxlab.games.view;

import hitboxlab.games.model.GameRunner;
import hitboxlab.games.model.WatchedPair;
import hitboxlab.games.paint.GamePainter;
import hitboxlab.games.paint.WatchPainter;
import hitboxlab.games.world.Rules;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lab.view.FramesBoard;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.Viewport;
import hitboxlab.steps.HitTest;
import hitboxlab.steps.Names;
import java.util.Optional;

/** The field as the board's stage, with the watched pair's frames on the plots. */
record GameBoard(GameRunner runner, GameScreen screen) implements FramesBoard.Frames {
    @Override
    public Optional<MoveHistory> moves() {
        return runner.snapshot().watched().map(WatchedPair::moves);
    }

    /** Borrowed code and movers may use either test or neither, and may mean anything by vx. */
    private boolean runsABuiltInTest() {
        Rules rules = runner.frame().rules();
        return rules.borrowed().isEmpty() && rules.mover().isEmpty();
    }

    @Override
    public HitTest test() {
        return runsABuiltInTest() ? runner.frame().rules().test() : HitTest.CENTER;
    }

    @Override
    public Names names() {
        return runsABuiltInTest() ? Names.USUAL : Names.plain();
    }

    @Override
    public Viewport view(Box stage) {
        return screen.view(stage);
    }

    @Override
    public void goTo(int move) {
        runner.snapshot().watched().ifPresent(watched -> runner.watch().goToMove(watched, move));
    }

    @Override
    public Box stageIn(Box room) {
        return GamePainter.filled(room, runner.snapshot());
    }

    @Override
    public void note(Pen pen, Box area) {
        runner.snapshot().watched().ifPresent(watched -> WatchPainter.answer(pen, area, runner.snapshot(), watched));
    }
}
