package hitboxlab.app;

import hitboxlab.files.RectText;
import hitboxlab.files.SceneFile;
import hitboxlab.files.Settings;
import hitboxlab.games.Arcade;
import hitboxlab.games.Detection;
import hitboxlab.games.Game;
import hitboxlab.games.Pair;
import hitboxlab.lab.Lab;
import hitboxlab.lab.Model;
import hitboxlab.lab.Moves;
import hitboxlab.lab.Place;
import hitboxlab.lesson.Lesson;
import hitboxlab.listing.NumberKind;
import hitboxlab.text.Message;
import java.awt.EventQueue;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The running program, apart from its window. Listeners hear of changes that need the window rebuilt. */
public final class App extends Model {
    private final Notices notices = new Notices();
    private final Settings settings;
    private final Preferences preferences;
    private final Lab explore;
    private final Documents documents;
    private final boolean firstRun;
    private @Nullable Lesson lesson;
    private @Nullable Arcade arcade;
    private @Nullable Workbench workbench;
    private ViewName view;
    private boolean presenting;
    private boolean concealed;

    public App(Launch launch, Path home) {
        settings = new Settings(home, notices::show);
        firstRun = settings.get("r1", RectText::parse).isEmpty();
        preferences = new Preferences(settings, launch);
        preferences.listen(this::changed);
        explore = Memory.explore(settings, launch);
        documents = new Documents(settings);
        view = Objects.requireNonNullElse(launch.view(), ViewName.EXPLORE);
        presenting = launch.present();
    }

    public Notices notices() {
        return notices;
    }

    public Settings settings() {
        return settings;
    }

    public Preferences preferences() {
        return preferences;
    }

    public Documents documents() {
        return documents;
    }

    public Lab explore() {
        return explore;
    }

    /** Whether the user has yet to move a rectangle, in this run or an earlier one. */
    public boolean needsHint() {
        return firstRun && explore.isUntouched();
    }

    /** Made on first use, so that Explore does not wait for it. */
    public Lesson lesson() {
        if (lesson == null) {
            lesson = Memory.lesson(settings);
        }
        return lesson;
    }

    public Arcade arcade() {
        if (arcade == null) {
            arcade = new Arcade();
        }
        return arcade;
    }

    /** Each game has panels of its own. */
    public void showGame(Game game) {
        arcade().show(game);
        arcade().setPlaying(preferences.motion());
        changed();
    }

    /** Opens the game's present pair in Explore, as one undo entry there. The game waits, paused. */
    public void inspect() {
        arcade().setPlaying(false);
        arcade().approach().ifPresent(approach -> {
            explore.load(approach);
            explore.goTo(Place.start(arcade().frame().rules().test()).firstComparison());
            show(ViewName.EXPLORE);
            Detection found = arcade().found();
            Pair pair = arcade().pair().orElseThrow();
            notices.show(Message.of(
                    "game.inspected",
                    arcade().frame().number(),
                    found.first(pair).name(),
                    found.second(pair).name()));
        });
    }

    public Workbench workbench() {
        if (workbench == null) {
            workbench = new Workbench(settings, EventQueue::invokeLater);
        }
        return workbench;
    }

    public boolean showsAScene() {
        return view != ViewName.GAMES;
    }

    /** The lab of the view that is showing; for a game, Explore's. */
    public Lab lab() {
        return view == ViewName.MY_CODE ? workbench().lab() : view == ViewName.LESSON ? lesson().lab() : explore;
    }

    /** One undo entry. Only My Code has the Numbers switch, so a scene that sets it opens there. */
    public void open(SceneFile file) {
        boolean exact = file.numbers() == NumberKind.EXACT;
        if (!exact) {
            workbench().use(Workbench.Tool.ENGINES);
        }
        Lab lab = exact ? explore : workbench().lab();
        lab.load(Moves.startingAt(file.scene()));
        lab.goTo(Place.start(file.test()).in(file.numbers()));
        show(exact ? ViewName.EXPLORE : ViewName.MY_CODE);
    }

    public ViewName view() {
        return view;
    }

    public void show(ViewName next) {
        if (view != next) {
            view = next;
            changed();
        }
    }

    public boolean isPresenting() {
        return presenting;
    }

    public void setPresenting(boolean on) {
        if (presenting != on) {
            presenting = on;
            changed();
        }
    }

    /** Whether the teacher has hidden Explore's verdict and numbers, to let the class predict. */
    public boolean isConcealed() {
        return presenting && concealed;
    }

    public void toggleConcealed() {
        concealed = presenting && !concealed;
        changed();
    }

    public static String version() {
        // The jar has it in its manifest, and the app image in its module.
        return Optional.ofNullable(App.class.getPackage().getImplementationVersion())
                .or(() -> Optional.ofNullable(App.class.getModule().getDescriptor())
                        .flatMap(module -> module.rawVersion()))
                .orElse("dev");
    }
}
