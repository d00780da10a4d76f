package hitboxlab.app;

import hitboxlab.files.DraftFolder;
import hitboxlab.files.RectText;
import hitboxlab.files.Settings;
import hitboxlab.games.Arcade;
import hitboxlab.games.Detection;
import hitboxlab.games.Game;
import hitboxlab.games.Pair;
import hitboxlab.lab.Lab;
import hitboxlab.lab.Model;
import hitboxlab.lab.Place;
import hitboxlab.lesson.Lesson;
import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The running program, apart from its window. Listeners hear of changes that need the window rebuilt. */
public final class App extends Model {
    private final Notices notices = new Notices();
    private final Settings settings;
    private final Preferences preferences;
    private final Lab explore;
    private final Documents documents;
    private final RecentFiles recentFiles;
    private final Launch launch;
    private final Path home;
    private volatile @Nullable DraftFolder drafts;
    private @Nullable WorkQueue fileQueue;
    private final boolean firstRun;
    private @Nullable Lesson lesson;
    private @Nullable Arcade arcade;
    private @Nullable Workbench workbench;
    private ViewName view;
    private boolean presenting;
    private boolean concealed;

    public App(Launch launch, Path home) {
        this.launch = launch;
        this.home = home;
        settings = new Settings(home, notices::show);
        firstRun = settings.get("r1", RectText::parse).isEmpty();
        preferences = new Preferences(settings, launch);
        preferences.listen(this::changed);
        explore = Memory.explore(settings, launch);
        recentFiles = new RecentFiles(settings);
        documents = new Documents(this);
        Memory.sceneWithoutAFile(settings, explore, documents.stageOf(ViewName.EXPLORE));
        view = Memory.firstView(settings, launch);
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

    public RecentFiles recentFiles() {
        return recentFiles;
    }

    public WorkQueue fileQueue() {
        if (fileQueue == null) {
            fileQueue = new WorkQueue(notices);
        }
        return fileQueue;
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
            DraftFolder folder = new DraftFolder(home, notices::show);
            drafts = folder;
            workbench = Memory.workbench(settings, launch, new Draft(settings, folder));
            workbench.listen(this::changed);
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

    /** Shows the file that the program was started on. If that cannot be read, a notice says so, and so does the result. */
    public Optional<BadInput> openAtStart(Path file) {
        try {
            Opening.read(file, preferences.language(), null).showIn(this, launch.view());
            recentFiles.opened(file);
            launch.overrule(this);
            return Optional.empty();
        } catch (BadInput bad) {
            notices.showAll(List.of(bad.reason(), Message.of("file.open-another")));
            return Optional.of(bad);
        }
    }

    /** From now on the view is stored as it changes. The one that flags or a file chose is for this run only. */
    public void rememberViews() {
        Memory.views(settings, this);
    }

    /** Writes at once what would otherwise be stored a moment later. */
    public void store() {
        settings.save();
        DraftFolder used = drafts;
        if (used != null) {
            used.save();
        }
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
