package hitboxlab.shell.model;

import hitboxlab.check.Method;
import hitboxlab.games.GameList;
import hitboxlab.games.model.Borrowing;
import hitboxlab.games.model.Game;
import hitboxlab.games.model.GameRunner;
import hitboxlab.games.model.Movers;
import hitboxlab.games.model.WatchedPair;
import hitboxlab.lab.model.BorrowedTest;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lesson.course.Activity;
import hitboxlab.mycode.model.FunctionTool;
import hitboxlab.mycode.model.MoverTool;
import hitboxlab.mycode.model.MyCodeTools;
import hitboxlab.mycode.model.Starter;
import hitboxlab.text.Message;
import hitboxlab.text.Translator;
import java.util.Optional;

/** Carries a pair from a game to Explore or the editor, and a function or a mover from My Code to the games. */
public final class GameHandover {
    private final App app;

    public GameHandover(App app) {
        this.app = app;
    }

    /** Opens the watched pair in Explore, as one undo entry there. The game waits, paused. */
    public void inspect() {
        GameRunner runner = app.runner();
        Optional<WatchedPair> watched = runner.snapshot().watched();
        Optional<MoveHistory> moves = runner.watch().moves();
        runner.setPlaying(false);
        if (watched.isPresent() && moves.isPresent()) {
            Lab explore = app.explore();
            explore.load(moves.get());
            explore.goTo(explore.state()
                    .cursor()
                    .startOf(runner.frame().rules().test())
                    .firstComparison());
            app.show(ViewName.EXPLORE);
            app.showNotice(Message.of(
                    "game.inspected",
                    runner.frame().number(),
                    watched.get().first().name(),
                    watched.get().second().name()));
        }
    }

    /** Starts a round on the function that My Code shows. */
    public void play() {
        app.myCode().testToPlay().ifPresent(test -> {
            if (app.runner().game().hasAMover()) {
                app.runner().show(GameList.ALL.get(0));
            }
            app.runner().borrowing().playWith(test);
            app.show(ViewName.GAMES);
            app.runner().setPlaying(app.hasMotion());
        });
    }

    /** Goes to the code of the function that decides, with the pair that it got wrong. The game waits, paused. */
    public void openInEditor() {
        GameRunner runner = app.runner();
        runner.setPlaying(false);
        Optional<BorrowedTest> played = runner.frame().rules().borrowed();
        Optional<Borrowing.Moment> wrong = runner.borrowing().wrongMoment();
        if (played.isPresent() && wrong.isPresent()) {
            app.myCode().showPair(played.get(), wrong.get().moves().get());

        } else {
            boolean isABug = played.filter(test -> !test.isLearners()).isPresent();
            app.myCode().use(isABug ? MyCodeTools.Tool.HUNT : MyCodeTools.Tool.FUNCTION);
        }
        app.show(ViewName.MY_CODE);
    }

    /** A game that has the learner's function gets its present text, so that it never judges code that is gone. */
    void updateFunction() {
        Borrowing borrowing = app.runner().borrowing();
        if (borrowing.lent().filter(BorrowedTest::isLearners).isEmpty()) {
            return;
        }
        app.myCode().function().whenChecked(() -> {
            Optional<BorrowedTest> present = app.myCode().ownTest();
            present.ifPresent(borrowing::replace);
            if (present.isEmpty() && app.runner().frame().rules().borrowed().isPresent()) {
                app.showError(Message.of("game.borrowed.outdated"));
            } else if (present.isEmpty() && !borrowing.isInUse()) {
                borrowing.withdraw();
            }
        });
    }

    /** A round that the learner's mover is already playing goes on. Any other begins anew. */
    public void playMover() {
        app.myCode().mover().listing().ifPresent(listing -> {
            GameRunner runner = app.runner();
            runner.show(walls());
            boolean goesOn =
                    runner.movers().method().isEmpty() && !runner.snapshot().hasEnded();
            runner.movers().lend(listing);
            runner.movers().useOwn();
            if (!goesOn) {
                runner.restart();
            }
            app.show(ViewName.GAMES);
            runner.setPlaying(app.hasMotion());
        });
    }

    /** Goes to the learner's mover, or gives them a copy of the method in use. The game waits, paused. */
    public void editMover() {
        app.runner().setPlaying(false);
        Optional<Method> method = app.runner().movers().method();
        app.codeRouter()
                .show(
                        MyCodeTools.Tool.MOVER,
                        method.map(Method::source)
                                .orElse(app.myCode().mover().draft().text()));
    }

    /** As {@link #updateFunction}, for a mover. */
    void updateMover() {
        Movers movers = app.runner().movers();
        if (movers.own().isEmpty()) {
            return;
        }
        MoverTool tool = app.myCode().mover();
        tool.whenChecked(() -> {
            tool.listing().ifPresent(movers::lend);
            if (tool.listing().isEmpty()
                    && app.runner().game().hasAMover()
                    && movers.method().isEmpty()) {
                app.showError(Message.of("game.borrowed.outdated"));
            }
        });
    }

    /** From a page of a lesson. An editor with none of the learner's work in it gets an empty function. */
    public void visit(Activity.Link place) {
        if (place == Activity.Link.EDITOR) {
            FunctionTool tool = app.myCode().function();
            if (!tool.draft().isOwnWork()) {
                tool.start(
                        Starter.EMPTY,
                        tool.language(),
                        Translator.of(app.preferences().language()));
            }
            app.myCode().use(MyCodeTools.Tool.FUNCTION);
        } else if (place == Activity.Link.WALLS) {
            app.runner().show(walls());
            if (app.runner().movers().method().isEmpty()) {
                app.runner().movers().use(Method.UNDO);
                app.runner().restart();
            }
            app.runner().setPlaying(app.hasMotion());
        }
        app.show(place == Activity.Link.EDITOR ? ViewName.MY_CODE : ViewName.GAMES);
    }

    private static Game walls() {
        return GameList.ALL.stream().filter(Game::hasAMover).findFirst().orElseThrow();
    }
}
